import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{forgotten,lessonList}from"./chunk-AG7DPHTD.js";import{marker}from"./chunk-FAFI4ECB.js";import{readLessons,removeLesson}from"./chunk-6O322ELF.js";import{prose}from"./chunk-FRLUZFOJ.js";
import{messageOf}from"./chunk-MAOZV7DB.js";var MAX_TRIES=3;async function editLessons(store,edit){let last=null;for(let tries=1;;tries++){let{file,version}=await store.readLessons();if(last?.file===file||(last=edit(file),last.file===file))return last;
let saved=await store.saveLessons(last.file,version);if("version"in saved)return last;if(tries>=MAX_TRIES)throw new Error(`The lessons could not be saved (${saved.refused}). Try again.`)}}function isAboutLessons(order){
return order.command.name==="lessons"||order.command.name==="forget"}async function obeyLessons({store,issues},{id,thread,source,command},file){if(!("comment"in source)||!await issues.acknowledge(source.
comment))return file;let after=command.name==="lessons"?{file,reply:lessonList(readLessons(file))}:await editLessons(store,text=>removeLesson(text,command.number)).then(({file:file2,outcome})=>({file:file2,
reply:forgotten(command.number,outcome)}),error=>({file,reply:prose(messageOf(error))}));return await issues.ensureComment(thread,`${marker(id)}
${after.reply}`,!1),after.file}export{editLessons,isAboutLessons,obeyLessons};
