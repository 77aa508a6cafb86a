import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{getInput,setFailed}from"./chunk-MY63AKQH.js";import{messageOf}from"./chunk-V2TQENVN.js";import"./chunk-5EDSCTC2.js";try{let mode=getInput("mode",{required:!0});mode==="control"?await(await import("./control-XBH7Q4K6.js")).runControl():mode==="work"?await(await import("./work-GZ3YYSYX.js")).runWork():setFailed(
`The input \`mode\` is \`control\` or \`work\`, not \`${mode}\`.`)}catch(error){setFailed(messageOf(error))}
