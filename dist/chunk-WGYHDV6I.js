import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{quoted}from"./chunk-WYY47DV2.js";async function narrate({role,task,quiet},jobLog,work){let who=[role.name,task].filter(Boolean).join(" "),log=line=>{quiet||jobLog(`${who}: ${line.slice(0,200).replace(new RegExp("\\p{Cc}+","gu")," ")}`)},
ending=await work(log);return log(describe(ending)),ending}function describe(ending){return ending.kind==="reported"?"reported":ending.kind==="failed"?`failed: ${ending.reason}`:`stopped (${ending.stop.
reason})${"message"in ending.stop?`: ${ending.stop.message}`:""}`}import{randomUUID}from"node:crypto";var MAX_OUTPUT_BYTES=1e6,MAX_ERROR_BYTES=1500;async function runProgram(sandbox,deadline,program){let{dir,home,readOnly,visible,stdin,env}=program,mark=randomUUID(),errors=`"$TMPDIR"/${mark}`,{output,
...ending}=await sandbox.run({script:`(${withPrograms(program.script,program)}
) 2>>${errors}; status=$?; printf ${mark}; tail -c ${MAX_ERROR_BYTES} ${errors}; exit $status`,dir,home,readOnly,visible,stdin,env,timeoutSeconds:Math.max(1,Math.ceil((deadline-Date.now())/1e3)),maxOutputBytes:MAX_OUTPUT_BYTES}),
at=output.lastIndexOf(mark);return at===-1?{...ending,stdout:output,stderr:""}:{...ending,stdout:output.slice(0,at),stderr:output.slice(at+mark.length).trim()}}function describeExit({exitCode,stderr}){
return`${exitCode===null?"was killed":`ended with status ${exitCode}`}${stderr?`: ${stderr}`:"."}`}function withPrograms(script,{programs}){return programs?`export PATH="$PATH":${quoted(programs)}; ${script}`:
script}export{narrate,runProgram,describeExit,withPrograms};
