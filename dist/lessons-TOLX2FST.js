import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{localLessons}from"./chunk-SA5VV7TS.js";import{EXIT}from"./chunk-GCCNLABK.js";import{findPlace}from"./chunk-C22M5ARF.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import{editLessons}from"./chunk-ARYXLEYK.js";import{forgotten,lessonList}from"./chunk-VAW5RCOL.js";import"./chunk-ZWHWP35T.js";import{readLessons,removeLesson}from"./chunk-NVARHNYO.js";
import"./chunk-5QMTNZAK.js";import"./chunk-RGCMDHJP.js";import"./chunk-B7W7NZUA.js";import"./chunk-PCLF3LLZ.js";import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";
import"./chunk-5EDSCTC2.js";var SHELL={quote:text=>text,command:"orchestrate"};function lessons({repo},output){return withStore(repo,async store=>{let entries=readLessons((await store.readLessons()).file);return output.answer(()=>({
lessons:entries}),()=>lessonList(entries,SHELL)),EXIT.done})}function forget(given,{repo},output){if(!/^\d{1,6}$/.test(given))throw new Refusal("Give a lesson's number. `orchestrate lessons` lists the\
m.");let number=Number(given);return withStore(repo,async store=>{let{outcome:text}=await editLessons(store,file=>removeLesson(file,number));if(text===null)throw new Refusal(forgotten(number,text,SHELL));
return output.answer(()=>({status:"forgotten",number,text}),()=>forgotten(number,text,SHELL)),EXIT.done})}async function withStore(repo,use){if(repo===void 0)return use(localLessons(await findPlace(process.
cwd())));let[{withGitHub},{createStore}]=await Promise.all([import("./connect-AS6PHF6M.js"),import("./store-ISMBZZ7T.js")]);return withGitHub(repo,async client=>(await client.rest.repos.get(
{...client.repo}),use(createStore(client))))}export{forget,lessons};
