import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var FRESH_CARRY={restarts:0,floorUsd:0,wantsUsd:0};function taskBranch(run,task){return`${run.branch}-${task.id}`}function findTask(run,id){return run.tasks.find(task=>task.id===id)}function hasOwnName({
id}){return!/_[\da-f]{4}(_\d+)?$/.test(id)}function handleOf(task){return task.issue&&!hasOwnName(task)?`#${task.issue.number}`:task.id}function isFinished(task){return task.status==="done"||task.status===
"skipped"}function isGivenBack({origin,status}){return origin==="card"&&status==="skipped"}function isAsking({status,conclusion}){return status==="escalated"&&(conclusion?.kind==="question"||conclusion?.
kind==="secret")}function isGuarded({guarded,workflowPatch}){return guarded.length>0||workflowPatch!==null}function plannedTasks(run){return run.tasks.filter(task=>!task.closing)}function iterationOf({
tasks}){return tasks.reduce((sum,task)=>sum+task.jobs,0)}function isLone({tasks,loop}){return loop?!1:tasks.length<=2&&tasks.filter(task=>!task.closing).length===1}function standsAlone(run,task){return run.
local||task.closing||!task.issue&&isLone(run)}function isGreen(run){return run.gate.open.length===0}function taskOfThread(run,thread){return run.tasks.find(task=>task.issue?.number===thread||task.pull?.
number===thread)}function ownsThread(run,thread){return thread===run.issue.number||thread===run.finalPull?.number||taskOfThread(run,thread)!==void 0}function taskThread(run,task){return(task.pull??task.
issue??run.issue).number}function planFileOf({source,loop}){return source.kind==="file"?source.path:loop?.taskFile??null}function isPlanDue({plan,replanning}){return!plan||replanning}function titlesOf({
tasks}){return Object.fromEntries(tasks.map(({id,title})=>[id,title]))}export{FRESH_CARRY,taskBranch,findTask,hasOwnName,handleOf,isFinished,isGivenBack,isAsking,isGuarded,plannedTasks,iterationOf,isLone,standsAlone,isGreen,taskOfThread,ownsThread,taskThread,planFileOf,isPlanDue,
titlesOf};
