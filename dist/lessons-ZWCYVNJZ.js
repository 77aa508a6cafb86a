import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{localLessons}from"./chunk-3MKMTRLW.js";import{EXIT}from"./chunk-GCCNLABK.js";import{findPlace}from"./chunk-A342MOOI.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import{editLessons}from"./chunk-FKBUYHV4.js";import{forgotten,lessonList}from"./chunk-ZWDAOJZU.js";import"./chunk-R22CUD3I.js";import"./chunk-4R2JGEHU.js";import{readLessons,removeLesson}from"./chunk-CWJDMD4W.js";
import"./chunk-JAO44EYN.js";import"./chunk-7V2UZZZE.js";import"./chunk-U3PE446L.js";import"./chunk-6YV5JF66.js";import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";
import"./chunk-5EDSCTC2.js";var SHELL={quote:text=>text,command:"orchestrate"};function lessons({repo},output){return withStore(repo,async store=>{let entries=readLessons((await store.readLessons()).file);return output.answer(()=>({
lessons:entries}),()=>lessonList(entries,SHELL)),EXIT.done})}function forget(given,{repo},output){if(!/^\d{1,6}$/.test(given))throw new Refusal("Give a lesson's number. `orchestrate lessons` lists the\
m.");let number=Number(given);return withStore(repo,async store=>{let{outcome:text}=await editLessons(store,file=>removeLesson(file,number));if(text===null)throw new Refusal(forgotten(number,text,SHELL));
return output.answer(()=>({status:"forgotten",number,text}),()=>forgotten(number,text,SHELL)),EXIT.done})}async function withStore(repo,use){if(repo===void 0)return use(localLessons(await findPlace(process.
cwd())));let[{withGitHub},{createStore}]=await Promise.all([import("./connect-FRLXWY37.js"),import("./store-SGKTZRMP.js")]);return withGitHub(repo,async client=>(await client.rest.repos.get(
{...client.repo}),use(createStore(client))))}export{forget,lessons};
