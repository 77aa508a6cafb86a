import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{teamWith}from"./chunk-2SJULHUV.js";import{courseOf,isOfPlan,rolesOf,testsFirstIn,wordsOf}from"./chunk-OJVUMHDL.js";import{findTask,isFinished,isLone,plannedTasks}from"./chunk-4R2JGEHU.js";
import{checksOfTask}from"./chunk-C6OWCQOV.js";import{isApproved,standing}from"./chunk-TUTHSF6Y.js";function closingJudges({flow,pattern}){return pattern?.name==="single"?[]:flow.steps.findLast(step=>!step.some(role=>flow.writers.includes(role)))??[]}function criteriaJudge(run){let judges=closingJudges(
run);return judges.includes("code-reviewer")||run.loop?.promise?"code-reviewer":judges[0]??null}function reviewOfLoneTask(run,head){let task=isLone(run)?run.tasks.find(({closing})=>!closing):void 0,judges=closingJudges(
run);if(task?.commit!==head||task.person||judges!==run.flow.steps.at(-1))return null;let{verdicts}=standing(task.reviews);return judges.every(judge=>verdicts.some(({role})=>role===judge))?{verdicts,findings:[],
withheld:0}:null}function judgementOn(run,head){if(!criteriaJudge(run))return"passed";let{judged}=run.closing;if(judged?.head!==head)return"due";let rounds=[judged.criteria,...closingJudges(run).length>
0?[judged.review]:[]];return rounds.includes(null)?"due":judged.acceptedBy||rounds.every(round=>round&&isApproved(round))?"passed":"failed"}function closingFindings({closing:{judged}}){return[...judged?.
criteria?.findings??[],...judged?.review?.findings??[]]}function jobId(run,subject){return`${run.issue.number}-${subject}-${run.serial}-${run.start.id.slice(-8).replace(/\W/g,"")}`}function issueOfJob(id){let issue=/^(\d{1,9})-[\w-]+$/.exec(id)?.[1];return issue?
Number(issue):null}function jobFor(run,record){let{id,allowanceUsd,checks}=record,{branch,baseCommit,isPublic,guidance,flow}=run,roles=rolesOf(run),common={id,allowanceUsd,settings:{...run.settings.work,
checks},roles,branch,baseCommit,isPublic,planFile:planFileOf(run),minutes:record.minutes,checksBaseFirst:record.checksBaseFirst,isNewProject:run.proposal!==null,passes:run.passes},issue={number:run.local?
null:run.issue.number,title:run.issue.title,body:run.issue.body};if(record.kind==="verify")return{...common,kind:"verify",candidates:record.candidates};if(record.kind==="plan")return{...common,kind:"p\
lan",proposes:checks.length>0?null:isPlanDue(run)?"too":{forPlan:outlineOf(run)},role:flow.lead??"planner",issue,guidance:[...isPlanDue(run)?presentPlan(run):[],...guidance],testsFirst:testsFirstIn(run)};
if(record.kind==="review"){let{answers=[],settings}=run;return{...common,kind:"review",issue,guidance,steps:flow.steps,rounds:settings.rounds,answers}}if(record.kind==="finish"){let{head,base,headPassed}=record,
{judged}=run.closing,reviews2=run.tasks.filter(({origin,status})=>origin==="review"&&status==="done"),asked=[...guidance,...reviews2.map(({description})=>description)];return{...common,kind:"finish",head,
base,headPassed,issue,guidance:asked,rounds:run.settings.rounds,contract:run.plan?.contract??"",tasks:plannedTasks(run).flatMap(({id:id2,title,status,dropped})=>dropped?[]:{id:id2,title,skipped:status===
"skipped"}),criteriaJudge:criteriaJudge(run),promise:run.loop?.promise??null,reviewers:reviewOfLoneTask(run,head)?[]:closingJudges(run),judged:judged&&{change:judged.change,criteria:judged.criteria!==
null,review:judged.review!==null}}}let task=findTask(run,record.task);if(!task||!run.plan)throw new Error(`The job ${id} names a task that the run does not have.`);let needed=run.tasks.filter(other=>task.
closing?!other.closing:task.needs.includes(other.id)),{closing,handoffs,reviews,proof,progress}=task,chosen=task.agent===null?common.settings.team:teamWith(run,task.agent),team="unpriced"in chosen?common.
settings.team:chosen,isCast=task.agent!==null&&team===chosen&&Object.hasOwn(team.agents,task.agent);return{...common,settings:{...common.settings,team,checks:checksOfTask(checks,task)},...courseOf(run,
task),kind:"task",contract:run.plan.contract,task:wordsOf(task),needed:needed.map(({id:id2,title,status,handoffs:handoffs2})=>({task:id2,title,handoffs:status==="skipped"?[]:handoffs2})),closing,agent:isCast?
task.agent:null,mergesBase:task.mergesBase,understood:task.understood,handoffs,reviews,proof,progress,resume:record.resume,earlier:task.attempts,lessons:record.lessons,attemptsLeft:record.attemptsLeft,
roundsLeft:record.roundsLeft,guidance:task.guidance}}function planFileOf({source,loop}){return source.kind==="file"?source.path:loop?.taskFile??null}function isPlanDue({plan,replanning}){return!plan||
replanning}function outlineOf({plan,tasks}){let lines=tasks.map(({title,files})=>`- ${title} ${files.slice(0,5).join(" ")}`);return`${plan?.contract.slice(0,1e4)}

${lines.join(`
`).slice(0,1e4)}`}function presentPlan(run){if(!run.plan)return[];let tasks=run.tasks.filter(task=>isOfPlan(task)&&!task.dropped),finished=tasks.filter(isFinished).map(task=>task.id),keep=finished.length>
0?` ${finished.join(", ")} are finished: list them unchanged.`:"",plan=JSON.stringify({...run.plan,tasks:tasks.map(wordsOf)});return[`Revise the present plan as the last guidance asks. Keep the id of \
each task that stays, and its words unless they must change.${keep} The plan: ${plan}`]}export{closingJudges,criteriaJudge,reviewOfLoneTask,judgementOn,closingFindings,jobId,issueOfJob,jobFor,planFileOf,isPlanDue};
