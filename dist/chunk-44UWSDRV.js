import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
async function narrate({role,task,quiet},jobLog,work){let who=[role.name,task].filter(Boolean).join(" "),log=line=>{quiet||jobLog(`${who}: ${line.slice(0,200).replace(new RegExp("\\p{Cc}+","gu")," ")}`)},
ending=await work(log);return log(describe(ending)),ending}function describe(ending){return ending.kind==="reported"?"reported":ending.kind==="failed"?`failed: ${ending.reason}`:`stopped (${ending.stop.
reason})${"message"in ending.stop?`: ${ending.stop.message}`:""}`}export{narrate};
