import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function jobId(run,subject){return`${run.issue.number}-${subject}-${run.serial}-${run.start.id.slice(-8).replace(/\W/g,"")}`}function issueOfJob(id){let issue=/^(\d{1,9})-[\w-]+$/.exec(id)?.[1];return issue?
Number(issue):null}export{jobId,issueOfJob};
