import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{dollars}from"./chunk-PXPEKI7W.js";import{marker,nameOf,region}from"./chunk-FAFI4ECB.js";import{hasOwnName,isGuarded}from"./chunk-5Q6CFBGZ.js";import{MAX_BODY_BYTES,block,code,
counted,fold,hideMarkers,line,listed,page,pageWithin,prose}from"./chunk-FRLUZFOJ.js";import{SCREENSHOTS_ARTIFACT,isLoopback,testUrlIn}from"./chunk-3R3SFLH7.js";import{isApproved,renderHandoff,
standing}from"./chunk-LWC3XTBV.js";import{bullets,shorten}from"./chunk-S5V7V5JU.js";var ATTEMPTS_SHOWN=10,REFINEMENTS_SHOWN=3,NEXT={complete:"Complete",retry:"Retry",escalate:"Escalate"};function attemptList(attempts,reviews=[]){return attempts.map(({summary,failure,decision},index)=>{
let rejections=reviews.flatMap(({rejection})=>rejection?.attempt===index+1?[`Not approved (${code(rejection.type)}). ${decided(rejection.decision)}`]:[]);return[`${index+1}. Tried: ${line(shorten(summary,
400))||"(no account given)"}`,failure?`Failed: ${prose(failure.headline)}${failure.type?` (${code(failure.type)})`:""}`:"Passed.",...failure?[]:rejections,decision&&!(rejections.length>0&&!failure&&decision.
next==="escalate")&&decided(decision),...failure?rejections:[]].filter(Boolean).join("<br>")}).slice(-ATTEMPTS_SHOWN).join(`
`)}function decided({next,reason}){return`${NEXT[next]}: ${prose(reason.replace(/\s+/g," "))}`}function attemptFolds({attempts,reviews},prefix=""){let refinements=attempts.flatMap(({refinement},index)=>refinement?
fold(`${prefix}How the prompt changed for attempt ${index+1}`,block(refinement)):[]),stumbled=attempts.some(({failure})=>failure)||reviews.some(({rejection})=>rejection);return page(stumbled&&fold(`${prefix}\
Attempts`,attemptList(attempts,reviews)),...refinements.slice(-REFINEMENTS_SHOWN))}function reviewView(run,task){let{findings,verdicts}=standing(task.reviews),body=shown=>`${marker(`review.${task.id}.${task.jobs}.${run.start.id}`)}
${page(`**${nameOf(task)}:** ${verdictList(verdicts)}.`,findingList(shown))}`,comments=findings.flatMap(finding=>finding.inDiff&&finding.path&&finding.line?[{path:finding.path,line:finding.line,side:"\
RIGHT",body:`${weight(finding)} ${prose(finding.text)}`}]:[]);return{body:body(findings.filter(finding=>!finding.inDiff)),wholeBody:body(findings),commit:task.commit,comments}}function weight({blocking,
by}){return`**${blocking?"Blocking":"Note"}** (${by.map(line).join(", ")})`}function findingList(findings){let place=({path,line:number})=>path?` ${code(number?`${path}:${number}`:path)}`:"",sorted=findings.
toSorted((a,b)=>Number(b.blocking)-Number(a.blocking));return bullets(sorted.map(finding=>`${weight(finding)}${place(finding)}: ${prose(finding.text).replaceAll(`
`,`
  `)}`))}function verdictList(verdicts){let words={approve:"approves",changes:"asks for changes",none:"gave no verdict"};return listed(verdicts.map(({role,verdict})=>`${line(role)} ${words[verdict]}`),
20)}function reviewHistory(reviews,most=6){let rounds=reviews.map((review,index)=>page(`**Round ${index+1}, ${isApproved(review)?"approved":"not approved"}:** ${verdictList(review.verdicts)}.`,findingList(
review.findings)));return page(...rounds.slice(-most))}function withheldNote(count){return count===0?null:`${counted(count,"finding")} about existing code ${count===1?"was":"were"} withheld and not st\
ored, because this repository is public. To see what a review finds there, run \`orchestrate run --flow security "<what to review>"\` on your own machine.`}function handoffList(handoffs){return page(...handoffs.
map(handoff=>block(renderHandoff(handoff))))}var TASKS_SHOWN=30;function pageNote(run,{screenshots,description}){let url=testUrlIn(description),place=job=>run.local?code(`.git/orchestrate/runs/${run.issue.number}/jobs/${job}/screenshots/`):`[${SCREENSHOTS_ARTIFACT}\
](../actions/runs/${job}#artifacts)`;return[screenshots&&`**Screenshots:** ${listed(screenshots.names.map(code),4)}, in ${place(screenshots.workflowRun)}.`,url&&!isLoopback(url)&&`The Test URL ${code(
url)} was not opened, as it is not on localhost.`].filter(Boolean).join(" ")}function pageNotes(run){let notes=run.tasks.flatMap(task=>{let note=task.status==="done"&&pageNote(run,task);return note?`${nameOf(
task)}: ${note}`:[]});return notes.length>0?bullets(notes.slice(-TASKS_SHOWN)):""}function newPullBody(run,ours){return[region(ours),templateOf(run)].filter(Boolean).join(`

`)}function pullPage(run,...parts){return pageWithin(MAX_BODY_BYTES-Buffer.byteLength(templateOf(run)),parts)}function templateOf({habits}){return hideMarkers(habits.pullTemplate).replace(/(?<![\w/`])@(?=\w)/g,
"@\u200B")}var TASK_LABEL="orchestrate/task";function subIssueBody(run,task){return page(`${hasOwnName(task)?`Task ${line(task.id)}`:"A task"} of #${run.issue.number}. It closes when its work lands on ${code(run.
branch)}.`,prose(task.description),"**Acceptance criteria**",bullets(task.acceptance.map(criterion=>prose(criterion.replace(/\s+/g," ")))),task.files.length>0&&`**Files:** ${task.files.map(code).join(
", ")}`)}function taskPullIsDraft(task){return task.status!=="passed"&&task.status!=="done"&&(task.status!=="held"||isGuarded(task))}function taskPullBody(run,task){let leads={waiting:"**Not finished.\
** The work so far is kept here for the next job.",running:"**Not finished.** An agent is working on it.",held:isGuarded(task)?"**Waits for approval.** It passed its checks. Read the guarded change, t\
hen type `/orchestrate approve`.":"**Waits for your review.** It passed its checks, and lands once someone with write access approves it.",passed:`**Passed its checks.** Orchestrate lands it on ${code(
run.branch)}; there is nothing to merge here.`,done:`**Landed** on ${code(run.branch)}.`,escalated:"**Needs a person.** Type `/orchestrate retry <guidance>`. Commits that you push here are kept.",skipped:"\
**Skipped.**"},issue=task.issue?` (#${task.issue.number})`:"";return pullPage(run,run.end&&task.status!=="done"?"**The run has ended,** and nothing will land this. It is yours to finish or close.":leads[task.
status],[`${hasOwnName(task)?`Task ${line(task.id)}`:"A task"}${issue} of #${run.issue.number}`,task.costUsd>0&&dollars(task.costUsd),`Checks: ${checkVerdicts(task.checks)}`].filter(Boolean).join(" \xB7 "),
task.understood&&`**Understood:** ${prose(task.understood)}`,prose(task.attempts.at(-1)?.summary??""),proofLine(task),pageNote(run,task),task.sensitive&&`**Both reviewers were called in:** ${prose(task.
sensitive)}`,attemptFolds(task),task.reviews.length>0&&fold("Reviews",reviewHistory(task.reviews)),task.handoffs.length>0&&fold("Handoffs",handoffList(task.handoffs)))}function proofLine({proof}){if(!proof)
return null;let caveat=proof.redBefore?" That check was failing before them too, so this proves less.":"";return proof.inline?`With only the first changes to ${listed(proof.files.map(code),4)} made, t\
he harness saw ${code(proof.check)} fail. No test file is among them, so this proof is weaker: see that they hold a test.${caveat}`:`With only the new tests (${listed(proof.files.map(code),4)}) added,\
 the harness saw ${code(proof.check)} fail.${caveat}`}function checkVerdicts(checks){return checks.length===0?"not checked":checks.map(({name,outcome,flaky})=>`${line(name)} ${outcome.replace("_"," ")}${flaky?
" (flaky)":""}`).join(", ")}function latePushNote(run,task){return`This task landed as ${task.commit}. What was pushed here after that is not on ${code(run.branch)}: merge this pull request to add it.`}
function closingNote(run,task){return task.status==="done"&&task.commit?`Landed on ${code(run.branch)} as ${task.commit}. GitHub did not mark this pull request merged, so it is closed.`:`Closed: this \
task was ${line(task.note??"skipped")}.`}export{attemptList,attemptFolds,reviewView,findingList,verdictList,reviewHistory,withheldNote,handoffList,pageNotes,newPullBody,pullPage,TASK_LABEL,subIssueBody,taskPullIsDraft,taskPullBody,proofLine,
checkVerdicts,latePushNote,closingNote};
