import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{getInput,messageOf,setFailed}from"./chunk-TCXF2PRA.js";import"./chunk-EODZYRHK.js";try{let mode=getInput("mode",{required:!0});mode==="control"?await(await import("./control-SRMEUAOS.js")).runControl():mode==="work"?await(await import("./work-3G52VCDJ.js")).runWork():setFailed(
`The input \`mode\` is \`control\` or \`work\`, not \`${mode}\`.`)}catch(error){setFailed(messageOf(error))}
