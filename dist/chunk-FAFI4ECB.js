import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{hasOwnName}from"./chunk-5Q6CFBGZ.js";import{defuse,line,listed}from"./chunk-FRLUZFOJ.js";import{asConventional}from"./chunk-LOKMVKVA.js";import{shorten}from"./chunk-S5V7V5JU.js";function marker(topic){return`<!-- orchestrate:${topic} -->`}function topicOf(body){return/^<!-- orchestrate:(\S+) -->/.exec(body)?.[1]??null}var OPEN=marker("begin"),CLOSE="<!-- /orchestrate -->";function region(text){
return`${OPEN}
${text}
${CLOSE}`}function withRegion(body,text){let start=body.indexOf(OPEN),end=body.indexOf(CLOSE,start);return start<0||end<0?body:body.slice(0,start)+region(text)+body.slice(end+CLOSE.length)}var CONVENTIONAL_LENGTH=100,TITLE_LENGTH=250,REPAIRS=["findings","base","review","ci"];function plainName(task){return hasOwnName(task)?task.id:task.issue?`#${task.issue.number}`:`"${shorten(task.title,
50)}"`}function nameOf(task){return task.issue&&!hasOwnName(task)?plainName(task):line(plainName(task))}function foldName(run,task){return hasOwnName(task)?task.id:`Task ${run.tasks.indexOf(task)+1}`}
function titled(task){return`${hasOwnName(task)?`**${line(task.id)}** `:""}${line(task.title)}`}function taskTitle(task){return defuse(task.title.replace(/\s+/g," "))}function finalTitle(run){return inStyle(
run,defuse(run.issue.title),typeOf(run))}function changeTitle(run,task){let type=REPAIRS.includes(task.origin)?"fix":task.closing?"docs":typeOf(run);return inStyle(run,taskTitle(task),type)}function commitMessage(run,tasks,merging){
let[only]=tasks,merged=listed(tasks.map(task=>hasOwnName(task)?task.id:`"${shorten(taskTitle(task),30)}"`)),{signOff}=run.settings;return[merging||!only?inStyle(run,only?`Merge ${merged}`:"Merge the b\
ase in, and tick what is done","chore"):changeTitle(run,only),!run.local&&`Part of #${run.issue.number}.`,signOff&&`Signed-off-by: ${signOff}`].filter(Boolean).join(`

`)}function typeOf({flow}){return flow.name==="bugfix"?"fix":flow.name==="refactor"?"refactor":"feat"}function inStyle({settings,habits},title,type){return(settings.titles==="auto"?habits.conventional:
settings.titles==="conventional")?shorten(asConventional(title,type),CONVENTIONAL_LENGTH):shorten(title,TITLE_LENGTH)}export{marker,topicOf,region,withRegion,plainName,nameOf,foldName,titled,taskTitle,finalTitle,changeTitle,commitMessage};
