import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{isLone}from"./chunk-5Q6CFBGZ.js";import{isApproved,standing}from"./chunk-LWC3XTBV.js";function closingJudges({flow,pattern}){return pattern?.name==="single"?[]:flow.steps.findLast(step=>!step.some(role=>flow.writers.includes(role)))??[]}function criteriaJudge(run){let judges=closingJudges(
run);return judges.includes("code-reviewer")||run.loop?.promise?"code-reviewer":judges[0]??null}function reviewOfLoneTask(run,head){let task=isLone(run)?run.tasks.find(({closing})=>!closing):void 0,judges=closingJudges(
run);if(task?.commit!==head||task.person||judges!==run.flow.steps.at(-1))return null;let{verdicts}=standing(task.reviews);return judges.every(judge=>verdicts.some(({role})=>role===judge))?{verdicts,findings:[],
withheld:0}:null}function judgementOn(run,head){if(!criteriaJudge(run))return"passed";let{judged}=run.closing;if(judged?.head!==head)return"due";let rounds=[judged.criteria,...closingJudges(run).length>
0?[judged.review]:[]];return rounds.includes(null)?"due":judged.acceptedBy||rounds.every(round=>round&&isApproved(round))?"passed":"failed"}function closingFindings({closing:{judged}}){return[...judged?.
criteria?.findings??[],...judged?.review?.findings??[]]}export{closingJudges,criteriaJudge,reviewOfLoneTask,judgementOn,closingFindings};
