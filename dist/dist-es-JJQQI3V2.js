import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{ENV_ACCOUNT_ID,ENV_CREDENTIAL_SCOPE,ENV_EXPIRATION,ENV_KEY,ENV_SECRET,ENV_SESSION,fromEnv}from"./chunk-FVJQUJXR.js";import"./chunk-HLYP7EY7.js";import"./chunk-FJMPKXUC.js";import"./chunk-2HDE2PTH.js";
import"./chunk-NQ4UAJG2.js";import"./chunk-DKNAYV3E.js";import"./chunk-5EDSCTC2.js";export{ENV_ACCOUNT_ID,ENV_CREDENTIAL_SCOPE,ENV_EXPIRATION,ENV_KEY,ENV_SECRET,ENV_SESSION,fromEnv};
