import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{localLessons}from"./chunk-5IT3J3ZD.js";import{EXIT}from"./chunk-GCCNLABK.js";import{findPlace}from"./chunk-A342MOOI.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import{editLessons}from"./chunk-JZLBNVSG.js";import{forgotten,lessonList}from"./chunk-FEUXJ2R6.js";import"./chunk-3RUSBPH4.js";import"./chunk-5Q6CFBGZ.js";import{readLessons,removeLesson}from"./chunk-H43Z4NZC.js";
import"./chunk-CJ5M62NA.js";import"./chunk-FRLUZFOJ.js";import"./chunk-H2V3P52D.js";import"./chunk-FYEUBYNC.js";import"./chunk-S5V7V5JU.js";import"./chunk-R7LAYHVP.js";
import"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";var SHELL={quote:text=>text,command:"orchestrate"};function lessons({repo},output){return withStore(repo,async store=>{let entries=readLessons((await store.readLessons()).file);return output.answer(()=>({
lessons:entries}),()=>lessonList(entries,SHELL)),EXIT.done})}function forget(given,{repo},output){if(!/^\d{1,6}$/.test(given))throw new Refusal("Give a lesson's number. `orchestrate lessons` lists the\
m.");let number=Number(given);return withStore(repo,async store=>{let{outcome:text}=await editLessons(store,file=>removeLesson(file,number));if(text===null)throw new Refusal(forgotten(number,text,SHELL));
return output.answer(()=>({status:"forgotten",number,text}),()=>forgotten(number,text,SHELL)),EXIT.done})}async function withStore(repo,use){if(repo===void 0)return use(localLessons(await findPlace(process.
cwd())));let[{withGitHub},{createStore}]=await Promise.all([import("./connect-MMHDBISR.js"),import("./store-IRKAUMBR.js")]);return withGitHub(repo,async client=>(await client.rest.repos.get(
{...client.repo}),use(createStore(client))))}export{forget,lessons};
