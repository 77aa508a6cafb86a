import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{MAX_LESSONS,cleanLesson,saysTheSame}from"./chunk-2ODX37JR.js";var LESSONS_FILE="lessons.md",BLANK=`# Lessons

Hints that Orchestrate gives to agents, one to a list item. You may add, change and delete items.
`,ITEM=/^\s*(?:[-*+]|\d+[.)])\s+(?:(\d{1,6}):\s+)?(\S.*)$/,SOURCE=/ \(learnt in run \d+(?:, for ([^()]+))?\)$/,COUNTER=/^<!-- next: (\d{1,6}) -->$/;function parse(file){let all=(file.trim()?file:BLANK).
trimEnd().split(/\r?\n/),given=line=>Number(ITEM.exec(line)?.[1]??0),next=all.reduce((most,line)=>Math.max(most,given(line)+1,Number(COUNTER.exec(line)?.[1]??0)),1),taken=new Set([0]),lines=all.filter(
line=>!COUNTER.test(line)).map(line=>{let words=ITEM.exec(line)?.[2]?.trimEnd();if(!words)return line;let number=taken.has(given(line))?next++:given(line);return taken.add(number),{number,words}});return{
lines,items:lines.filter(line=>typeof line!="string"),next}}function render(lines,next){return`${lines.map(line=>typeof line=="string"?line:`- ${line.number}: ${line.words}`).join(`
`).trimEnd()}

<!-- next: ${next} -->
`}function readLessons(file){let used=0;return parse(file).items.map(({number,words})=>{let text=words.replace(SOURCE,""),isUsed=used<MAX_LESSONS&&cleanLesson(text)!==null;return isUsed&&used++,{number,
text,folders:SOURCE.exec(words)?.[1]?.split(" ")??[],isUsed}})}var usedLessons=file=>readLessons(file).filter(({isUsed})=>isUsed);function addLesson(file,{text,folders},run){let{lines,items,next}=parse(
file),words=`${text} (learnt in run ${run}${folders.length>0?`, for ${folders.join(" ")}`:""})`,same=items.find(item=>saysTheSame(item.words.replace(SOURCE,""),text));if(same)return{file,outcome:same.
words===words?same.number:null};let isFull=items.length>=MAX_LESSONS,oldest=isFull&&items.find(item=>SOURCE.test(item.words));if(cleanLesson(text)!==text||isFull&&!oldest)return{file,outcome:null};let kept=lines.
filter(line=>line!==oldest);return typeof kept.at(-1)=="string"&&kept.at(-1)!==""&&kept.push(""),kept.at(-1)===""&&typeof kept.at(-2)=="object"&&kept.pop(),{file:render([...kept,{number:next,words}],next+
1),outcome:next}}function removeLesson(file,number){let{lines,items,next}=parse(file),item=items.find(one=>one.number===number);if(!item)return{file,outcome:null};let kept=lines.filter(line=>line!==item);
return{file:render(kept,next),outcome:item.words.replace(SOURCE,"")}}export{LESSONS_FILE,readLessons,usedLessons,addLesson,removeLesson};
