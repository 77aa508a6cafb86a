import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var OUT_OF_TIME={kind:"stopped",stop:{reason:"time"}},stopped=(reason,message)=>({kind:"stopped",stop:{reason,message}}),failed=reason=>({kind:"failed",reason}),isNear=deadline=>Date.now()+5e3>=deadline,
abortAt=deadline=>AbortSignal.timeout(Math.max(0,Math.min(Math.ceil(deadline-Date.now()),2147483647)));export{OUT_OF_TIME,stopped,failed,isNear,abortAt};
