import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{bullets,line,page,shorten}from"./chunk-5QMTNZAK.js";var SHOWN=100,COMMENT={quote:line,command:"/orchestrate"};function lessonList(entries,{quote,command}=COMMENT){if(entries.length===0)return"There are no lessons. One is kept when a retry finds out som\
ething about the repository.";let items=entries.slice(0,SHOWN).map(({number,text,folders,isUsed})=>{let place=folders.length>0?` (for ${quote(folders.join(", "))})`:"",unused=isUsed?"":" (not used: th\
e filter refuses it, or there are too many)";return`${number}: ${quote(shorten(text,300))}${place}${unused}`});return page(`Agents get the fitting ones as hints. \`${command} forget <n>\` deletes one.`,
bullets(items))}function forgotten(number,text,{quote,command}=COMMENT){return text===null?`There is no lesson ${number}. \`${command} lessons\` lists them.`:`Lesson ${number} is forgotten: ${quote(shorten(
text,300))}`}function learntList({learnt}){let kept=learnt.filter(({number})=>number!==null).slice(-SHOWN);return page(...kept.map(({task,text,number})=>`**Learnt from ${line(task)}:** ${line(text)} (\
\`/orchestrate forget ${number}\` deletes it.)`))}export{lessonList,forgotten,learntList};
