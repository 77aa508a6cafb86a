import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{closingJudges,criteriaJudge,reviewOfLoneTask}from"./chunk-QNMS4ZTN.js";import{courseOf,isOfPlan,testsFirstIn,wordsOf}from"./chunk-KO7VM3OB.js";import{findTask,isFinished,isPlanDue,planFileOf,
plannedTasks,titlesOf}from"./chunk-5Q6CFBGZ.js";import{rolesOf,teamWith}from"./chunk-T4KC6BA3.js";import{checksOfTask}from"./chunk-3R3SFLH7.js";function jobFor(run,record){let{id,allowanceUsd,checks}=record,{branch,baseCommit,isPublic,guidance,flow}=run,roles=rolesOf(run),common={id,allowanceUsd,settings:{...run.settings.work,checks},roles,branch,
baseCommit,isPublic,planFile:planFileOf(run),titles:titlesOf(run),minutes:record.minutes,checksBaseFirst:record.checksBaseFirst,isNewProject:run.proposal!==null,passes:run.passes},issue={number:run.local?
null:run.issue.number,title:run.issue.title,body:run.issue.body};if(record.kind==="verify")return{...common,kind:"verify",candidates:record.candidates};if(record.kind==="plan")return{...common,kind:"p\
lan",proposes:checks.length>0?null:isPlanDue(run)?"too":{forPlan:outlineOf(run)},role:flow.lead??"planner",issue,guidance:[...isPlanDue(run)?presentPlan(run):[],...guidance],testsFirst:testsFirstIn(run)};
if(record.kind==="review"){let{answers=[],settings}=run;return{...common,kind:"review",issue,guidance,steps:flow.steps,rounds:settings.rounds,answers}}if(record.kind==="finish"){let{head,base,headPassed}=record,
{judged}=run.closing,reviews2=run.tasks.filter(({origin,status})=>origin==="review"&&status==="done"),asked=[...guidance,...reviews2.map(({description})=>description)];return{...common,kind:"finish",head,
base,headPassed,issue,guidance:asked,rounds:run.settings.rounds,contract:run.plan?.contract??"",tasks:plannedTasks(run).flatMap(({id:id2,title,status,dropped})=>dropped?[]:{id:id2,title,skipped:status===
"skipped"}),boxesDone:run.tasks.flatMap(({box,status,title,description})=>box!==null&&status==="done"?{title,description}:[]),criteriaJudge:criteriaJudge(run),promise:run.loop?.promise??null,reviewers:reviewOfLoneTask(
run,head)?[]:closingJudges(run),judged:judged&&{change:judged.change,criteria:judged.criteria!==null,review:judged.review!==null}}}let task=findTask(run,record.task);if(!task||!run.plan)throw new Error(
`The job ${id} names a task that the run does not have.`);let needed=run.tasks.filter(other=>task.closing?!other.closing:task.needs.includes(other.id)),{closing,handoffs,reviews,proof,progress}=task,chosen=task.
agent===null?common.settings.team:teamWith(run,task.agent),team="unpriced"in chosen?common.settings.team:chosen,isCast=task.agent!==null&&team===chosen&&Object.hasOwn(team.agents,task.agent);return{...common,
settings:{...common.settings,team,checks:checksOfTask(checks,task)},...courseOf(run,task),kind:"task",contract:run.plan.contract,task:wordsOf(task),needed:needed.map(({id:id2,title,status,handoffs:handoffs2})=>({
task:id2,title,handoffs:status==="skipped"?[]:handoffs2})),closing,agent:isCast?task.agent:null,mergesBase:task.mergesBase,understood:task.understood,handoffs,reviews,proof,progress,resume:record.resume,
earlier:task.attempts,lessons:record.lessons,attemptsLeft:record.attemptsLeft,roundsLeft:record.roundsLeft,landsInBatch:record.landsInBatch,guidance:task.guidance}}function outlineOf({plan,tasks}){let lines=tasks.
map(({title,files})=>`- ${title} ${files.slice(0,5).join(" ")}`);return`${plan?.contract.slice(0,1e4)}

${lines.join(`
`).slice(0,1e4)}`}function presentPlan(run){if(!run.plan)return[];let tasks=run.tasks.filter(task=>isOfPlan(task)&&!task.dropped),finished=tasks.filter(isFinished).map(task=>task.id),keep=finished.length>
0?` ${finished.join(", ")} are finished: list them unchanged.`:"",plan=JSON.stringify({...run.plan,tasks:tasks.map(wordsOf)});return[`Revise the present plan as the last guidance asks. Keep the id of \
each task that stays, and its words unless they must change.${keep} The plan: ${plan}`]}import{mkdirSync,writeFileSync}from"node:fs";import{join}from"node:path";function keepScreenshotsIn(folder){return(name,jpeg)=>{mkdirSync(folder,{recursive:!0}),writeFileSync(join(folder,name),jpeg)}}export{jobFor,keepScreenshotsIn};
