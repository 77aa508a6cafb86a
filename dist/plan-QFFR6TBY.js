import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{EXIT,printable}from"./chunk-GCCNLABK.js";import{isFolder,shelfAt}from"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";import{Refusal,accepted}from"./chunk-T6NYN2FG.js";
import{documentsBeside,readPlanFile,toPlan}from"./chunk-WAK3EPSH.js";import"./chunk-JVESH5OW.js";import"./chunk-YELRA2LB.js";import{counted}from"./chunk-FRLUZFOJ.js";import{choosePattern}from"./chunk-WULXJPEX.js";
import"./chunk-FYEUBYNC.js";import"./chunk-ECWLIK5L.js";import{shorten}from"./chunk-S5V7V5JU.js";import"./chunk-R7LAYHVP.js";import"./chunk-5EDSCTC2.js";function planReadingText(file,documents=[]){let{plan:plan2,forPerson}=toPlan(file,documents),tasks=new Map(file.tasks.map(task=>[task.id,task])),needs=new Map(plan2.tasks.map(task=>[task.id,task.needs])),
pattern=patternOf(plan2),done=file.tasks.filter(task=>task.done).length;return`${[[shorten(file.title,200),`${file.path}: ${file.format}, ${counted(file.tasks.length,"task")} (${done} done) in ${counted(
file.groups.length,"group")}`,...documents.length>0?[`Contract: ${documents.map(({path})=>path).join(", ")}`]:[],...file.seedPaths.length>0?[`Seeded: ${file.seedPaths.join(", ")}`]:[],...file.testUrl?
[`Test URL: ${file.testUrl}`]:[]],...file.groups.map(group=>[`${group.id}: ${shorten(group.title,100)} (${stateOf(group,needs.get(group.id))})`,...group.taskIds.flatMap(id=>taskLine(tasks.get(id)))]),
pattern?["Order:",...stagesOf(plan2).map((ids,index)=>`  ${index+1}. ${ids.join(", ")}`),`Pattern: ${pattern.name}, because ${pattern.reason}`]:["Nothing is left for an agent to do."],asideLines("For \
a person:",forPerson),asideLines("Left out:",file.groups.flatMap(group=>group.leftOut)),asideLines("Not counted:",file.uncounted)].filter(lines=>lines.length>0).map(lines=>lines.map(printable).join(`
`)).join(`

`)}
`}function planReadingJson(file,documents=[]){let{plan:plan2,forPerson}=toPlan(file,documents),{path,format,title,tasks,groups,uncounted,seedPaths}=file;return{path,format,title,tasks,groups:groups.map(
group=>group.taskIds),groupDetails:groups.map(({id,title:title2,done,needs,files,acceptance,issue})=>({id,title:title2,done,needs,files,acceptance,issue})),order:stagesOf(plan2),pattern:patternOf(plan2),
forPerson,leftOut:groups.flatMap(group=>group.leftOut),uncounted,seedPaths,testUrl:file.testUrl??null}}function patternOf(plan2){return plan2.tasks.length>0?choosePattern(plan2):null}function stagesOf({
tasks}){let stages=[],stageOf=new Map;for(let{id,needs}of tasks){let stage=Math.max(-1,...needs.map(need=>stageOf.get(need)??-1))+1;stageOf.set(id,stage),stages[stage]??=[],stages[stage].push(id)}return stages}
function stateOf({forPerson,leftOut},needs){return needs?needs.length>0?`after ${needs.join(", ")}`:"can start at once":forPerson.length>0?"the rest is for a person":leftOut.length>0?"the rest is left\
 out":"done"}function taskLine(task){return task?[`  [${task.done?"x":" "}] ${task.id} ${shorten(task.title,100)}`]:[]}function asideLines(caption,asides){let lines=asides.map(({line,text,why})=>`  li\
ne ${line}: ${text?`${shorten(text,80)} (${why})`:why}`);return lines.length>0?[caption,...lines]:[]}async function plan(path,output){let shelf=shelfAt(process.cwd()),[source]=await shelf.read([path]);if(!source){let fault=isFolder(path)?`${path} is a folder`:`There is no file ${path}`;throw new Refusal(
`${fault}. Give the path of a plan, such as tasks.md.`)}let file=accepted(readPlanFile(source)),documents=await shelf.read(documentsBeside(path));return output.answer(()=>planReadingJson(file,documents),
()=>planReadingText(file,documents).trimEnd()),EXIT.done}export{plan};
