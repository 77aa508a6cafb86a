import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{namesIn,numbersIn,readJson,writeWhole}from"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";import{runSchema}from"./chunk-HX7ZTBW4.js";import{array,boolean,number,
object,string}from"./chunk-R7LAYHVP.js";import{appendFileSync,mkdirSync,mkdtempSync,renameSync,rmSync,statSync}from"node:fs";import{join}from"node:path";var requestSchema=object({plan:object({path:string(),hash:string(),isTicked:boolean()}).nullable(),text:string().nullable(),seedPaths:array(string()),seeded:array(string())}),journalSchema=object({costUsd:number(),
worstUsd:number(),worktree:string().nullable()}),BLANK_JOURNAL={costUsd:0,worstUsd:0,worktree:null},RUN="run.json",REQUEST="request.json",LOG="log.txt",RunRecord=class _RunRecord{number;folder;constructor(number2,folder){
this.number=number2,this.folder=folder}static all({home}){let runs=join(home,"runs");return numbersIn(runs).map(number2=>new _RunRecord(number2,join(runs,String(number2))))}static create({home},run,request){
let{number:number2}=run.issue;mkdirSync(join(home,"runs"),{recursive:!0});let draft=new _RunRecord(number2,mkdtempSync(join(home,"runs","new-")));draft.saveRequest(request),draft.saveRun(run);let record=new _RunRecord(
number2,join(home,"runs",String(number2)));try{return renameSync(draft.folder,record.folder),record}catch(error){if(rmSync(draft.folder,{recursive:!0}),namesIn(record.folder).length>0)return null;throw error}}path(name){
return join(this.folder,name)}get damage(){return`Run ${this.number} is damaged, or was written by another version of Orchestrate. To give it up, delete ${this.folder}. Its branches stay.`}findRun(){return readJson(
this.path(RUN),runSchema)}findRequest(){return readJson(this.path(REQUEST),requestSchema)}readRun(){return this.findRun()??this.#refuse()}readRequest(){return this.findRequest()??this.#refuse()}saveRun(run){
writeWhole(this.path(RUN),JSON.stringify(run))}saveRequest(request){writeWhole(this.path(REQUEST),JSON.stringify(request))}newJob(){let number2=(numbersIn(this.path("jobs")).at(-1)??0)+1;return mkdirSync(
this.path(`jobs/${number2}`),{recursive:!0}),number2}resultPath(job){return this.path(`jobs/${job}/result.json`)}readJournal(job){return readJson(this.path(`jobs/${job}/journal.json`),journalSchema)??
BLANK_JOURNAL}saveJournal(job,journal){writeWhole(this.path(`jobs/${job}/journal.json`),JSON.stringify(journal))}logPath(job){return this.path(job===null?LOG:`jobs/${job}/${LOG}`)}log(job,text){appendFileSync(
this.logPath(job),`${new Date().toISOString()} ${text}
`)}lastLoggedAt(job){return statSync(this.logPath(job),{throwIfNoEntry:!1})?.mtimeMs??null}#refuse(){throw new Refusal(this.damage)}};export{BLANK_JOURNAL,RunRecord};
