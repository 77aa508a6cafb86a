import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{getInput,setFailed}from"./chunk-6U7XELLN.js";import{messageOf}from"./chunk-XAG726VJ.js";import"./chunk-5EDSCTC2.js";try{let mode=getInput("mode",{required:!0});mode==="control"?await(await import("./control-G6ND4WI5.js")).runControl():mode==="work"?await(await import("./work-CLAFHQ65.js")).runWork():setFailed(
`The input \`mode\` is \`control\` or \`work\`, not \`${mode}\`.`)}catch(error){setFailed(messageOf(error))}
