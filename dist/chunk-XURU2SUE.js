import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{asTyped,columns,plain}from"./chunk-EFUQWKPD.js";import{printable}from"./chunk-GCCNLABK.js";import{namesIn,readJson}from"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import{ITERATIONS_USED,RED_BASE,changeReport,holdersOf,lastActivityOf,noticeBody,recommend,reviewReport,shareDone,shareOf,statusDetail,taskDetails}from"./chunk-SCGWN2C5.js";import{closingFindings,
closingJudges,criteriaJudge}from"./chunk-QNMS4ZTN.js";import{chores,flowLine,isLoopComplete,iterationLine,keptPromise,moreBudget,moreMinutes,pendingBySource,phaseOf,waiveCommand}from"./chunk-KO7VM3OB.js";
import{budgetOf,dollars,reservedUsd}from"./chunk-PXPEKI7W.js";import{findTask,isFinished,isGreen,isGuarded,iterationOf,taskBranch}from"./chunk-5Q6CFBGZ.js";import{holderOf}from"./chunk-6CSTFMF2.js";
import{code,counted,line,listed,prose}from"./chunk-FRLUZFOJ.js";import{ALL_COMPLETE}from"./chunk-ZLP6JU3S.js";import{isApproved}from"./chunk-LWC3XTBV.js";import{shorten}from"./chunk-S5V7V5JU.js";
import{boolean,number,object,string}from"./chunk-R7LAYHVP.js";var CONTINUE="/orchestrate continue";function waitsOf(run){if(run.end)return[];let wait=(kind,text2,command=CONTINUE)=>({kind,task:null,text:text2,command}),waiver=waiveCommand(run),awaitsPlan=run.plan&&
run.consent.wanted&&!run.replanning;return[run.settingsProblem&&wait("problem",run.settingsProblem),...run.problems.map(({key,text:text2})=>({...wait(key===ITERATIONS_USED?"iterations":"problem",text2),
...key===RED_BASE&&waiver&&{otherwise:waiver}})),run.pausedBy&&wait("pause",`${run.pausedBy} paused the run.`),awaitsPlan&&wait("plan","The plan waits for approval.","/orchestrate approve"),run.cycle.
ended&&wait("cycle",`A cycle of ${counted(run.settings.cycle,"task")} is over.`),run.closing.stuckSince!==null&&{...wait("findings","The closing rounds did not pass.","/orchestrate retry <guidance>"),
otherwise:"/orchestrate approve"},run.outOfBudget&&wait("budget","The budget is used up.",moreBudget(run).replaceAll("`","")),run.outOfMinutes&&wait("minutes","The runner minutes are used up.",moreMinutes(
run).replaceAll("`","")),...run.tasks.map(waitOfTask)].flatMap(one=>one||[])}function waitOfTask(task){let{id,status,conclusion,note,attempts,guarded}=task;if(status==="held"&&!isGuarded(task))return{
kind:"review",task:id,text:`${id} waits for a review.`,command:`/orchestrate approve ${id}`};if(status==="held"){let text2=`${id} has a guarded change: ${guarded.map(({path})=>path).join(", ")||"a wor\
kflow"}.`;return{kind:"guard",task:id,text:text2,command:`/orchestrate approve ${id}`}}if(status!=="escalated")return null;if(conclusion?.kind==="question"){let command=`/orchestrate answer ${id} <tex\
t>`;return{kind:"question",task:id,text:`${id} asks: ${conclusion.text}`,command}}if(conclusion?.kind==="secret"){let text2=`${id} needs a secret, which no agent is given: ${conclusion.text}`,[command,
otherwise]=[`/orchestrate retry ${id} <guidance>`,`/orchestrate skip ${id}`];return{kind:"secret",task:id,text:text2,command,otherwise}}let{failure,decision}=attempts.at(-1)??{},cause=decision?.isObstacle?
decision.reason:failure?.headline,why=note??conclusion?.text??cause??"Its reviewers did not approve it.";return{kind:"escalation",task:id,text:`${id} is stuck. ${why}`,command:`/orchestrate retry ${id}\
 <guidance>`}}import{existsSync}from"node:fs";var REPORT="report.md";function surroundingsOf(record,{aim,isStopped}){return{aim,isStopped,seededPaths:record.findRequest()?.seeded??[],reportPath:existsSync(record.path(
REPORT))?record.path(REPORT):null,whereIs({workflowRun:job}){if(job===null)return{};let{worktree,costUsd}=record.readJournal(job);return{worktree:worktree&&existsSync(worktree)?worktree:null,log:record.
logPath(job),costUsd,lastActivityAt:record.lastLoggedAt(job)}}}}var NAMED=20;function conflictRisks({tasks}){let changes=task=>task.diff.map(({path})=>path),touches=task=>task.diff.length>0?changes(task):task.files,byPath=new Map;for(let task of tasks.filter(({jobs,
status})=>jobs>0&&status!=="skipped"))for(let path of touches(task))byPath.set(path,[...byPath.get(path)??[],task]);return task=>{if(isFinished(task))return{level:"none",with:[],files:[]};let isApart=other=>other!==
task&&(other.status!=="done"||other.statusSince>task.statusSince),shared=touches(task).flatMap(path=>(byPath.get(path)??[]).filter(isApart).map(other=>({path,other})));return{level:task.attempts.at(-1)?.
failure?.kind==="conflict"||task.diff.length>0&&shared.some(({other})=>other.diff.length>0)?"high":shared.length>0?"possible":"none",with:[...new Set(shared.map(({other})=>other.id))].slice(0,NAMED),files:[
...new Set(shared.map(({path})=>path))].slice(0,NAMED)}}}function policyEvents({consent,yes,report,tasks,closing}){let events=[],add=(kind,task,text2)=>{text2&&events.push({kind,task,text:text2})},withheld=reviews=>{let count=Math.max(0,...reviews.map(review=>review.
withheld));return count>0&&`${counted(count,"security finding")} withheld, because the repository is public.`};add("approval",null,consent.by&&`${consent.by} approved revision ${consent.revision} of t\
he plan.`),add("approval",null,yes&&"The plan and every cycle were accepted with --yes.");let acceptedBy=closing.judged?.acceptedBy??null;add("approval",null,acceptedBy&&`${acceptedBy} accepted the ch\
ange over the closing rounds' findings.`),add("withheld",null,withheld(report?[report.review]:[]));for(let{id,guarded,approvedBy,status,note,sensitive,reviews}of tasks){for(let{path,reason}of guarded)
add("guard",id,`${path}: ${reason}`);add("approval",id,approvedBy&&`${approvedBy} let ${guarded.length>0?"a guarded change":"it"} land.`),add("skip",id,status==="skipped"&&(note??"skipped")),add("sens\
itive",id,sensitive),add("withheld",id,withheld(reviews))}return events}var RECENT_HANDOFFS=10;function statusOf(run,{isStopped}){let phase=phaseOf(run);return phase==="working"&&isStopped?"interrupted":phase}function costOf(run,{whereIs}){return(run.end?[]:run.jobs).reduce(
(sum,job)=>sum+(whereIs(job).costUsd??0),run.spend.usd)}function runSummary(run,around){let times=[run.start.at,run.end?.at,run.ready?.at,run.consent.shownAt,...run.tasks.map(task=>task.statusSince)],
latest=Math.max(...[...times,...run.jobs.map(job=>around.whereIs(job).lastActivityAt)].map(at=>at??0));return{run:run.issue.number,title:run.issue.title,status:statusOf(run,around),recommendation:recommend(
run),branch:run.flow.changesCode?run.branch:null,costUsd:rounded(costOf(run,around)),budgetUsd:budgetOf(run),startedAt:timeOf(run.start.at),lastActivityAt:timeOf(latest)}}function statusJson(run,around){
let handoffs=[...(run.report?.handoffs??[]).map(handoff=>({task:null,...handoff})),...run.tasks.toSorted((a,b)=>a.statusSince-b.statusSince).flatMap(task=>task.handoffs.map(handoff=>({task:task.id,...handoff})))];
return{...runSummary(run,around),base:run.base,baseCommit:run.baseCommit,head:run.gate.head,pullRequest:run.finalPull?.number??null,flow:run.flow.name,pattern:run.pattern?.name??null,source:run.source,
reservedUsd:rounded(reservedUsd(run)),tokens:run.spend.tokens,iteration:iterationOf(run),done:shareOf(run),pending:pendingBySource(run),loop:run.loop&&{maxIterations:run.loop.countsFrom+run.loop.maxIterations,
taskFile:run.loop.taskFile,promise:run.loop.promise,complete:isLoopComplete(run)},tasks:run.tasks.map(task=>taskJson(run,task)),holders:holdersJson(run),history:run.history.map(({at,who,what})=>({at:timeOf(
at),who,what})),closing:run.flow.changesCode&&run.end?.how!=="empty"?closingJson(run):null,workers:workersOf(run,around),seededPaths:around.seededPaths,handoffs:handoffs.slice(-RECENT_HANDOFFS),waiting:waitsOf(
run).map(({otherwise,...wait})=>({...wait,command:asTyped(wait.command,around.aim),otherwise:otherwise?asTyped(otherwise,around.aim):null})),forPerson:run.forPerson,gate:{open:run.flow.changesCode?run.
gate.open:[],checks:run.checked?.checks??[]},outage:run.outage&&{until:timeOf(run.outage.until),why:run.outage.why},policyEvents:policyEvents(run),review:run.report?.review??null,report:around.reportPath}}
function taskJson(run,task){let{id,title,status,attempts,needs,closing,costUsd,note,issue,pull,origin,understood,followUps}=task;return{id,title,status,attempts:attempts.length,needs,closing,costUsd:rounded(
costUsd),note,origin,understood,followUps,holder:task.jobs>0||task.person||task.agent?holderOf(run,task):null,lastFailure:attempts.at(-1)?.failure?.headline??null,issue:issue?.number??null,pullRequest:pull?.
number??null}}function holdersJson(run){return holdersOf(run).map(holder=>{let{name,kind,tasks}=holder,at=lastActivityOf(run,holder);return{name,kind,holds:tasks.filter(task=>!isFinished(task)).map(({
id})=>id),finished:tasks.filter(isFinished).map(({id})=>id),costUsd:rounded(tasks.reduce((sum,task)=>sum+task.costUsd,0)),lastActivityAt:at?timeOf(at):null}})}function closingJson(run){let{merged,repairs}=run.
closing,judged=run.closing.judged?.head===run.gate.head?run.closing.judged:null,standing=(isPlayed,review)=>isPlayed?review?isApproved(review)?"passed":"failed":"open":"not played";return{checks:merged?.
head===run.gate.head||isGreen(run)?"passed":"open",criteria:standing(criteriaJudge(run)!==null,judged?.criteria),review:standing(closingJudges(run).length>0,judged?.review),sources:isGreen(run)?"passe\
d":"open",findings:judged?closingFindings(run):[],repairs,acceptedBy:judged?.acceptedBy??null}}function workersOf(run,{whereIs,isStopped}){let riskOf=conflictRisks(run),worker=(job,task)=>{let{worktree=null,
runner=null,log=null,costUsd=0,lastActivityAt}=job?whereIs(job):{},diff=task?.diff??[],sum=side=>diff.reduce((total,change)=>total+change[side],0),noRisk={level:"none",with:[],files:[]},at=lastActivityAt??
task?.statusSince;return{kind:job?.kind??"task",task:task?.id??null,job:job?.id??null,status:job&&isStopped?"interrupted":task?.status??"running",branch:task&&(!isFinished(task)||task.status==="skippe\
d")?taskBranch(run,task):run.branch,worktree,runner,log,diff:{files:diff.length,added:sum("added"),removed:sum("removed")},conflictRisk:task?riskOf(task):noRisk,costUsd:rounded((task?.costUsd??0)+costUsd),
lastActivityAt:at?timeOf(at):null}},jobOf=task=>run.jobs.find(job=>job.kind==="task"&&job.task===task.id);return[...run.tasks.filter(task=>task.jobs>0).map(task=>worker(jobOf(task),task)),...run.jobs.
filter(job=>job.kind!=="task").map(job=>worker(job,null))]}function timeOf(at){return new Date(at).toISOString()}function rounded(usd){return Number(usd.toFixed(6))}var WORKFLOW_KEY=/the secret (ANTHROPIC_API_KEY|OPENAI_API_KEY)(, which the workflow passes as `[\w-]+`)?/g;function terminalNotice(run,message,{options}){if(message.kind==="ended"&&run.end?.how==="re\
ported")return null;let task="task"in message?findTask(run,message.task):void 0,change=task?.commit&&message.kind==="held"&&`To read it: ${code(`git diff ${run.branch}...${taskBranch(run,task)}`)}`,text2=plain(
joined([noticeBody(run,message),change]),{options,task:task?.id});return withLocalKeys(text2)}function withLocalKeys(text2){return text2.replace(WORKFLOW_KEY,"$1")}function lastWords(run){if(!isLoopComplete(
run))return null;let promise=keptPromise(run),skipped=run.tasks.filter(({status,closing,dropped})=>status==="skipped"&&!closing&&!dropped);return[skipped.length>0&&`Skipped, and so not done: ${listed(
skipped.map(({id})=>id))}.`,`Every source is empty after ${counted(iterationOf(run),"iteration")}.`,promise&&`<promise>${promise}</promise>`,ALL_COMPLETE].filter(Boolean).join(`
`)}function localReport(run){if(!run.flow.changesCode)return{markdown:reviewReport(run),text:plain(reviewReport(run))};let parts=[`**${recommend(run)}.** ${line(run.issue.title)}`,...changeReport(run)],
isForFile=part=>/^<details><summary>(Each role's output|Control plane)</.test(part||"");return{markdown:joined(parts),text:plain(joined(parts.filter(part=>!isForFile(part))))}}function joined(parts){return parts.
filter(Boolean).join(`

`)}var OTHER_JOBS={finish:"The closing rounds",plan:"Making the plan",review:"Reviewing",verify:"Checking the waiting work together"};function subjectOf(job){return job.kind==="task"?job.task:job.kind}function headline(run,around){
let finished=run.tasks.filter(isFinished).length;return[`Run ${run.issue.number}: ${statusOf(run,around)}`,run.tasks.length>0&&`${finished} of ${counted(run.tasks.length,"task")} finished`,`${dollars(
costOf(run,around))} of ${dollars(budgetOf(run))}`].filter(Boolean).join(" \xB7 ")}function statusText(run,around,view){if(view?.only||view?.agent)return plain(statusDetail(run,view),around.aim);let details=view?.
verbose?[statusDetail(run,{...view,only:"agents"}),...taskDetails(run)]:[];return paragraphs([headline(run,around),printable(run.issue.title),plain(flowLine(run)),run.flow.changesCode&&printable(`Bran\
ch: ${run.branch}, from ${run.base}`),run.flow.changesCode&&plain(`${shareDone(run)} ${iterationLine(run)}`),around.seededPaths.length>0&&printable(`Seeded: ${listed(around.seededPaths,10)}`)],progressRows(
run,around,1/0,new Map),...details.map(part=>[plain(part)]),[plain(chores(run)??"")],nextSteps(run,around))}function reportText(run,around){return run.flow.changesCode||run.report?localReport(run).text:
statusText(run,around)}function iterationLines(before,run){if(!run.loop)return[];let jobs=new Map(before.tasks.map(task=>[task.id,task.jobs])),begun=run.tasks.filter(task=>task.jobs>(jobs.get(task.id)??
0)),first=iterationOf(run)-begun.length+1,limit=run.loop.countsFrom+run.loop.maxIterations,pending=pendingBySource(run).map(({source,pending:count})=>`${source} ${count}`);return begun.map(({id},index)=>printable(
`Iteration ${first+index} of at most ${limit}: ${id}. Pending: ${pending.join(", ")}.`))}function progressRows(run,around,most,doing){let rank=task=>isFinished(task)?2:task.status==="waiting"?1:0,shown=new Set(
run.tasks.toSorted((a,b)=>rank(a)-rank(b)).slice(0,most)),jobs=new Map(run.jobs.map(job=>[subjectOf(job),job])),running=around.isStopped?"interrupted":"running",cost=(subject,earlier)=>{let job=jobs.get(
subject),usd=earlier+((job&&around.whereIs(job).costUsd)??0);return usd>0?dollars(usd):""},words=(title,detail)=>detail?`${shorten(title,36)} \xB7 ${detail}`:shorten(title,80),rows=[...run.tasks.filter(
task=>shown.has(task)).map(task=>[` ${task.id}`,task.status==="running"?running:task.status,cost(task.id,task.costUsd),words(task.title,task.status==="running"?doing.get(task.id):detailOf(task))]),...run.
jobs.flatMap(({kind})=>kind==="task"?[]:[[` ${kind}`,running,cost(kind,0),words(OTHER_JOBS[kind],doing.get(kind))]])],hidden=run.tasks.length-shown.size;return[...columns(rows),...hidden>0?[` and ${counted(
hidden,"more task")}`]:[]]}function detailOf({status,note,attempts,pull}){return[status==="skipped"&&note,attempts.length>1&&`${attempts.length} attempts`,pull&&`#${pull.number}`].filter(Boolean).join(
", ")}function waitLines(run,aim,mostCharacters=600){return waitsOf(run).map(({kind,text:text2,command,otherwise})=>{let said=kind==="problem"?plain(prose(run.local?withLocalKeys(text2):text2),aim):text2;
if(text2.includes("/orchestrate retry"))return printable(shorten(said.replace(/\s+/g," "),mostCharacters));let lead=kind==="problem"?"Once that is mended, type":"Type",or=otherwise?`, or: ${asTyped(otherwise,
aim)}`:"";return printable(`${shorten(said.replace(/\s+/g," "),mostCharacters)} ${lead}: ${asTyped(command,aim)}${or}`)})}function outageLine({outage,problems,end},aim){if(!outage||end||problems.length>
0)return null;let at=new Date(outage.until).toTimeString().slice(0,8);return printable(`A job ended early (${shorten(outage.why,300)}). The next starts at ${at}. To try at once, type: ${asTyped("/orch\
estrate continue",aim)}`)}function nextSteps(run,around){let{aim,isStopped,reportPath}=around,waits=waitLines(run,aim);return[...waits,!isStopped&&run.jobs.length===0&&outageLine(run,aim),isStopped&&!run.
end&&(waits.length===0||run.jobs.length>0)&&`Nothing drives this run now. To resume it, give the same command again, or type: ${asTyped("/orchestrate continue",aim)}`,run.end?.how==="complete"&&(around.
isMerged?`The work is merged into ${run.base}.`:`The work is on the branch ${run.branch}. To take it: git merge ${run.branch}`),!run.end&&isGreen(run)&&run.finalPull&&waits.length===0&&`Review and mer\
ge #${run.finalPull.number}.`,reportPath&&printable(`The report is ${reportPath}`)].flatMap(step=>step||[])}function runList(runs){let rows=runs.map(({run,around})=>{let{status,costUsd,branch,title}=runSummary(
run,around),tasks=`${run.tasks.filter(isFinished).length}/${run.tasks.length}`;return[String(run.issue.number),status,tasks,dollars(costUsd),branch??"",shorten(title,60)]});return columns([["Run","Sta\
tus","Tasks","Spend","Branch","Title"],...rows]).join(`
`)}function paragraphs(...groups){return groups.map(lines=>lines.filter(Boolean).join(`
`)).filter(Boolean).join(`

`)}import{once}from"node:events";import{connect}from"node:net";import{join}from"node:path";import{text}from"node:stream/consumers";var PATIENCE_MS=6e4,holderSchema=object({run:number(),pid:number(),scratch:string().regex(/\/orchestrate-\w{6}$/),socket:string().regex(/\/orchestrate-\w{6}[/.]sock$/)}),typedSchema=object({id:string(),
text:string()}),answerSchema=object({reply:string().nullable(),obeyed:boolean().default(!1)});function holdersFolder({home}){return join(home,"locks")}async function findHolders(place){let found={live:[],
dead:[]};for(let name of namesIn(holdersFolder(place)).filter(one=>one.endsWith(".json"))){let file=join(holdersFolder(place),name),holder=readJson(file,holderSchema);holder&&found[await isListening(holder.
socket)?"live":"dead"].push({...holder,file})}return found}async function isListening(path){let socket=connect(path);try{return await once(socket,"connect"),!0}catch(error){return!["ENOENT","ECONNREFU\
SED"].includes(error.code??"")}finally{socket.destroy()}}async function send(holder,typed){let signal=AbortSignal.timeout(PATIENCE_MS);try{let socket=connect({path:holder.socket,signal}).end(JSON.stringify(
typed));return answerSchema.parse(JSON.parse(await text(socket)))}catch(error){if(!signal.aborted&&error.code!=="EACCES")return null;throw new Refusal(`Process ${holder.pid} drives run ${holder.run} a\
nd does not answer. If it is suspended, bring it back with \`fg\`, or else end it. Then look at \`orchestrate status\`.`)}}export{waitsOf,REPORT,surroundingsOf,runSummary,statusJson,terminalNotice,lastWords,localReport,headline,statusText,reportText,iterationLines,progressRows,detailOf,waitLines,outageLine,nextSteps,runList,
typedSchema,holdersFolder,findHolders,send};
