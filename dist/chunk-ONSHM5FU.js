import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function afterAwake(ms,expire){let timer,wait=left=>{let from=performance.now();timer=setTimeout(()=>{let rest=left-Math.min(performance.now()-from,5e3);rest>0?wait(rest):expire()},Math.max(1,Math.min(
left,1e3)))};return wait(ms),()=>clearTimeout(timer)}async function withinAwake(ms,work){let late=new AbortController,cancel=afterAwake(ms,()=>late.abort(new Error("Request timed out")));try{return await work(
late.signal)}finally{cancel()}}export{afterAwake,withinAwake};
