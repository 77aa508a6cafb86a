import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{localLessons}from"./chunk-D4C2TT6T.js";import{EXIT}from"./chunk-GCCNLABK.js";import{findPlace}from"./chunk-3MKGUD65.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import{editLessons}from"./chunk-JCR6ILFN.js";import{forgotten,lessonList}from"./chunk-AG7DPHTD.js";import"./chunk-FAFI4ECB.js";import"./chunk-5Q6CFBGZ.js";import{readLessons,removeLesson}from"./chunk-6O322ELF.js";
import"./chunk-2ODX37JR.js";import"./chunk-FRLUZFOJ.js";import"./chunk-LOKMVKVA.js";import"./chunk-FYEUBYNC.js";import"./chunk-S5V7V5JU.js";import"./chunk-R7LAYHVP.js";
import"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";var SHELL={quote:text=>text,command:"orchestrate"};function lessons({repo},output){return withStore(repo,async store=>{let entries=readLessons((await store.readLessons()).file);return output.answer(()=>({
lessons:entries}),()=>lessonList(entries,SHELL)),EXIT.done})}function forget(given,{repo},output){if(!/^\d{1,6}$/.test(given))throw new Refusal("Give a lesson's number. `orchestrate lessons` lists the\
m.");let number=Number(given);return withStore(repo,async store=>{let{outcome:text}=await editLessons(store,file=>removeLesson(file,number));if(text===null)throw new Refusal(forgotten(number,text,SHELL));
return output.answer(()=>({status:"forgotten",number,text}),()=>forgotten(number,text,SHELL)),EXIT.done})}async function withStore(repo,use){if(repo===void 0)return use(localLessons(await findPlace(process.
cwd())));let[{withGitHub},{createStore}]=await Promise.all([import("./connect-SA4ZT2QI.js"),import("./store-2GJZWCAW.js")]);return withGitHub(repo,async client=>(await client.rest.repos.get(
{...client.repo}),use(createStore(client))))}export{forget,lessons};
