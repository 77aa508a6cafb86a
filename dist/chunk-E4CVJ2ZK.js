import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{execFile}from"node:child_process";import{rm}from"node:fs/promises";import{promisify}from"node:util";async function removeUsed(folder){let remove=()=>rm(folder,{recursive:!0,force:!0,maxRetries:2});
await remove().catch(async()=>{await promisify(execFile)("chmod",["-R","u+rwX",folder]),await remove()})}export{removeUsed};
