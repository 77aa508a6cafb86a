import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{getInput,messageOf,setFailed}from"./chunk-ZAIXTWJD.js";import"./chunk-5EDSCTC2.js";try{let mode=getInput("mode",{required:!0});mode==="control"?await(await import("./control-YPBKZ4XW.js")).runControl():mode==="work"?await(await import("./work-LRMQC4V3.js")).runWork():setFailed(
`The input \`mode\` is \`control\` or \`work\`, not \`${mode}\`.`)}catch(error){setFailed(messageOf(error))}
