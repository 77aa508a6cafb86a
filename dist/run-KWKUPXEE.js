import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{attend,conclude}from"./chunk-3PQEJQ2W.js";import{gatherSupplies,openSite}from"./chunk-TFYBKVCE.js";import{waitsOf}from"./chunk-DHQSXPBW.js";import{fromRoot,optionWords,readRunArguments,
seedPathOf,startCommandOf}from"./chunk-4BFVRMWK.js";import{readBytes,shelfAt}from"./chunk-KUYX3ZIZ.js";import{asTyped,plain}from"./chunk-DMVNV6AF.js";import{findBase,findPlace,userName}from"./chunk-C22M5ARF.js";
import{aimAt}from"./chunk-QXHVDR5S.js";import{RunRecord}from"./chunk-Z6ERFGKS.js";import{EXIT}from"./chunk-A5D5GFQ6.js";import"./chunk-RGP4DCZG.js";import{Refusal,accepted}from"./chunk-T6NYN2FG.js";
import{readText}from"./chunk-M4W5GJU4.js";import"./chunk-SHUBYEWY.js";import"./chunk-KRW3Z3M4.js";import"./chunk-H6TTUNKX.js";import"./chunk-VWHA4AR2.js";import"./chunk-BM3ALUNO.js";
import"./chunk-KPVOPPPT.js";import{BRANCH_PREFIX,startRun}from"./chunk-5KGLR3WB.js";import{loadPlan}from"./chunk-F4SC3VPF.js";import{budgetOf,commandList,dollars,flowLine}from"./chunk-MZSWTQ7B.js";
import{shorten}from"./chunk-DPVK5Q45.js";import"./chunk-3CY7ESSE.js";import"./chunk-2YGA7GE7.js";import{readPlanFile}from"./chunk-UE7GAJV4.js";import"./chunk-FIMUX2A7.js";
import"./chunk-VMGHMO5X.js";import"./chunk-SKOGCAKU.js";import"./chunk-AKDM2JDF.js";import"./chunk-JVESH5OW.js";import{findFlow}from"./chunk-IB6KECQI.js";import"./chunk-WSLO56MH.js";
import"./chunk-32PLOZXC.js";import"./chunk-EG7TESKB.js";import"./chunk-WCEUINCZ.js";import"./chunk-V2TQENVN.js";import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";
import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";import{resolve}from"node:path";import{createHash}from"node:crypto";import{isDeepStrictEqual}from"node:util";async function findEarlier(outset,wish,changesCode){let{branches,base,records}=outset;for(let record of records.toReversed()){let request=record.findRequest();if("plan"in wish?request?.plan?.path!==wish.
plan:request?.text!==wish.text)continue;let run2=record.readRun();if(run2.flow.changesCode!==changesCode)continue;let planHasChanged="plan"in wish&&request?.plan?.hash!==hashOf(planText(outset,wish.plan)),
found={record,run:run2,planHasChanged};return run2.end?run2.end.how!=="complete"||!run2.gate.head?null:await branches.contains(base.commit,run2.gate.head)?"plan"in wish&&!planHasChanged?{...found,state:"\
merged"}:null:await branches.tip(run2.branch)?{...found,state:"unmerged"}:null:{...found,state:"open"}}return null}async function withoutDone({branches,base,records},path,given){let words=({id,title,description})=>JSON.
stringify([id,title,description]),done=new Set;for(let record of records.filter(one=>one.findRequest()?.plan?.path===path)){let{landed,tasks:tasks2}=record.readRun();if(!(!landed||!await branches.contains(
base.commit,landed)))for(let task of tasks2)task.status==="done"&&done.add(words(task))}let open=given.plan.tasks.filter(task=>!done.has(words(task))),byId=new Map(given.plan.tasks.map(task=>[task.id,
task])),ids=new Set(open.map(({id})=>id)),tasks=open.map(task=>{let reach=new Set(task.needs);for(let id of reach)if(!ids.has(id))for(let need of byId.get(id)?.needs??[])reach.add(need);return{...task,
needs:[...reach].filter(id=>ids.has(id)).slice(0,50)}});return{...given,plan:{...given.plan,tasks}}}async function nextPlan(outset){let shelf=shelfAt(outset.place.root),merged=[],list=async folder=>(await shelf.
list(folder)).filter(path=>!merged.includes(path));for(;;){let given=await loadPlan({...shelf,list},null);if("problem"in given&&merged.length>0&&given.problem.startsWith("There is no plan"))throw new Refusal(
"Every plan in .claude/plans/ has been run and merged. Write another, or say what you want done.");let plan=accepted(given),{source}=plan,wish={plan:"path"in source?source.path:""};if((await withoutDone(
outset,wish.plan,plan)).plan.tasks.length>0&&(await findEarlier(outset,wish,!0))?.state!=="merged")return wish;merged.push(wish.plan)}}async function describePlan(outset,path){let text=planText(outset,
path),committed=await readText(outset.branches.git,outset.base.commit,path),shapeOf=version=>{let file=readPlanFile({path,text:version});return"problem"in file?null:[file.tasks.map(({id,title})=>[id,title]),
file.groups.map(({id,taskIds})=>[id,taskIds])]},isTicked=committed!==null&&(committed===text||isDeepStrictEqual(shapeOf(committed),shapeOf(text)));return{path,hash:hashOf(text),isTicked}}function titleOf(site,path){
return accepted(readPlanFile({path,text:planText(site,path)})).title}function planText({place},path){return readBytes(place.root,path)?.toString()??""}function hashOf(text){return createHash("sha256").
update(text).digest("hex")}import{randomUUID}from"node:crypto";var TITLE_CHARACTERS=120;async function draftRun(outset,wish,command,seedPaths){let{place,branches,project,base,records}=outset,whole="plan"in wish?accepted(await loadPlan(shelfAt(place.root),wish.plan)):
null,given=whole&&"plan"in wish?await withoutDone(outset,wish.plan,whole):null;if(given?.plan.tasks.length===0)throw new Refusal("Earlier runs did every task of this plan, and they are merged. To do o\
ne again, reword it.");let words="text"in wish?wish.text:titleOf(outset,wish.plan),title=shorten(words.split(`
`,1)[0]??"",TITLE_CHARACTERS),taken=[...(await branches.list(BRANCH_PREFIX.slice(0,-1))).keys()];if(taken.includes(BRANCH_PREFIX.slice(0,-1)))throw new Refusal(`A branch is called \`orchestrate\`, so gi\
t cannot make \`${BRANCH_PREFIX}...\`. Rename it.`);let number=(records.at(-1)?.number??0)+1,by=userName(),run2=startRun({id:`local-${randomUUID()}`,by,at:Date.now(),thread:number,source:{comment:0},command},
command,{issue:{number,nodeId:"",title,body:given||words===title?"":words,author:by,open:!0},given,local:!0,isPublic:!1,base:base.name,baseCommit:base.commit,branches:taken,comments:[],editedByOutsider:!1,
unmerged:null,handled:[],lastStartAt:0},project);if("refusal"in run2)throw new Refusal(run2.refusal);let request={plan:"plan"in wish?await describePlan(outset,wish.plan):null,text:"text"in wish?wish.text:
null,seedPaths:[...given?.seedPaths??[],...seedPaths],seeded:[]},left=new Set(given?.plan.tasks.map(({id})=>id));return{run:run2,request,doneBefore:(whole?.plan.tasks??[]).map(({id})=>id).filter(id=>!left.
has(id))}}async function run(words,options,output){let{project,planPath,text}=readRunArguments(words),command=startCommandOf(options),place=await findPlace(resolve(project??"")),[base,site]=await Promise.all([findBase(
place,options.base??"HEAD"),openSite(place)]),flow=accepted(findFlow(accepted(site.project),command.flow,command.roles));if(!flow.changesCode&&text===null)throw new Refusal(`The flow ${flow.name} chan\
ges no code, so it takes no plan. Say in quotes what to review.`);let seedPaths=(options.seed??[]).map(path=>seedPathOf(place,path));for(;;){let outset={...site,base,records:RunRecord.all(place)},wish=text?
{text}:planPath?{plan:fromRoot(place,planPath)}:await nextPlan(outset),earlier=await findEarlier(outset,wish,flow.changesCode);if(earlier){let{record:record2}=earlier,aim=aimAt(place,record2);return earlier.
state!=="open"?sayItIsDone(earlier,aim,output):(refuseOtherOptions(earlier.run,{...command,base:options.base?base.name:null},aim),output.say(resumption(earlier,command)),attend({site,record:record2,aim,
output,seedPaths,implied:impliedCommands(earlier.run,command)}))}let draft=await draftRun(outset,wish,command,seedPaths),supplies=await gatherSupplies(site,draft.run,draft.request.seedPaths),record=RunRecord.
create(place,draft.run,draft.request);if(!record)continue;let{plan}=draft.request;return output.say(opening(draft.run)),draft.doneBefore.length>0&&output.say(`Left out, as an earlier run did them: ${draft.
doneBefore.join(", ")}.`),plan&&!plan.isTicked&&output.say(`${plan.path} is not committed on ${base.name} as it stands, so its boxes will not be ticked.`),attend({site,record,aim:aimAt(place,record),output,
supplies})}}function opening(run2){let where=run2.flow.changesCode?`on the branch ${run2.branch}, from ${run2.base}`:`reading ${run2.base}`;return[`Run ${run2.issue.number}: ${run2.issue.title}`,`It w\
orks ${where}, with a budget of ${dollars(budgetOf(run2))}.`,plain(flowLine(run2)),run2.flow.changesCode&&`Checks:
${plain(commandList(run2))}`].filter(Boolean).join(`
`)}function sayItIsDone({record,run:run2,state,planHasChanged},aim,output){if(planHasChanged)throw new Refusal(`The plan has changed since run ${record.number} did it, and ${run2.branch} is not merged\
. Merge that branch first (after a squash, delete it), or build on it with \`--base ${run2.branch}\`.`);return output.say(state==="merged"?`Run ${record.number} has done this, and its work is merged. \
Nothing was started. To run the plan again, change it.`:`Run ${record.number} has done this already, and ${run2.branch} is not merged yet. Nothing was started. To do it afresh, delete that branch firs\
t.`),conclude({record,aim,output,isStopped:!0,quietly:state==="merged"}),EXIT.done}function refuseOtherOptions(run2,command,aim){let pairs=[["flow",command.roles?.join()??command.flow,command.roles?run2.
flow.roles.join():run2.flow.name],["pattern",command.pattern,run2.pattern?.name??"auto"],["base",command.base,run2.base]];for(let[name,wanted,present]of pairs)if(!(!wanted||wanted===present))throw new Refusal(
`Run ${run2.issue.number} is open for this, with the ${name} ${present}. Leave out \`--${name}\` to resume it, or end it first: ${asTyped("/orchestrate cancel",aim)}`)}function resumption({run:run2,planHasChanged},{
budgetUsd}){return[`Run ${run2.issue.number} is open for this: ${run2.issue.title}`,planHasChanged&&"The plan has changed since. The run keeps the one that it read; cancel it to start from the new one\
.",budgetUsd!==null&&budgetUsd<budgetOf(run2)&&`Its budget stays ${dollars(budgetOf(run2))}. Only \`orchestrate continue --budget\` lowers it.`].filter(Boolean).join(`
`)}function impliedCommands(run2,{budgetUsd,yes}){let waits=waitsOf(run2).map(({kind})=>kind),budget=budgetUsd!==null&&budgetUsd>budgetOf(run2)?String(budgetUsd):void 0,goesOn=run2.outage!==null||waits.
some(kind=>["problem","pause","cycle"].includes(kind))||budget!==void 0||yes&&!run2.yes;return[...yes&&waits.includes("plan")?["approve"]:[],...goesOn?[["continue",...optionWords({budget,yes})].join("\
 ")]:[]]}export{run};
