import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{AssumeRoleCommand,STSClient}from"./chunk-6W5BP6SD.js";import"./chunk-VHGXILNZ.js";import"./chunk-FGKWKD2P.js";import"./chunk-ZYBIKKJV.js";import"./chunk-7ZRRSQMY.js";
import"./chunk-HLYP7EY7.js";import"./chunk-FJMPKXUC.js";import"./chunk-2HDE2PTH.js";import"./chunk-NQ4UAJG2.js";import"./chunk-DKNAYV3E.js";import"./chunk-5EDSCTC2.js";export{AssumeRoleCommand,STSClient};
