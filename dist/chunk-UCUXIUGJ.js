import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{mkdirSync,writeFileSync}from"node:fs";import{join}from"node:path";function keepScreenshotsIn(folder){return(name,jpeg)=>{mkdirSync(folder,{recursive:!0}),writeFileSync(join(folder,name),jpeg)}}export{keepScreenshotsIn};
