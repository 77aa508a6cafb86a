import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Stopped,section}from"./chunk-YHDOHUZB.js";import"./chunk-E4CVJ2ZK.js";import"./chunk-CPS45RSP.js";import"./chunk-EDQRPBCL.js";import{find}from"./chunk-KPVOPPPT.js";
import"./chunk-OH4IDDEB.js";import{quoted}from"./chunk-WYY47DV2.js";import"./chunk-ONSHM5FU.js";import"./chunk-66ZTQFD2.js";import{OPEN_PAGE}from"./chunk-3R3SFLH7.js";import"./chunk-XZKVMXSO.js";
import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import{bullets,paragraphs}from"./chunk-S5V7V5JU.js";import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";import{
_enum,array,base64,discriminatedUnion,literal,object,string}from"./chunk-R7LAYHVP.js";import"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";import{writeFile as writeFile2}from"node:fs/promises";import{join as join3}from"node:path";import{existsSync,realpathSync,statSync}from"node:fs";import{dirname,isAbsolute,join}from"node:path";var CHROMIUM_NAMES=["google-chrome","google-chrome-stable","chromium","chromium-browser"],DEBIAN_FLAGS="/etc/chromium.d";function isProgram(path){let stats=statSync(path,{throwIfNoEntry:!1});return stats?.
isFile()===!0&&(stats.mode&73)!==0}function findChromium(wanted){let found=(wanted?[wanted]:CHROMIUM_NAMES).flatMap(name=>isAbsolute(name)?name:find(name)??[]).find(isProgram);if(!found)return null;let path=realpathSync(
found),installation=existsSync(join(dirname(path),"resources.pak"))?dirname(path):path;return{path,visible:[installation,DEBIAN_FLAGS].filter(existsSync)}}import{mkdir,readFile,writeFile}from"node:fs/promises";import{createRequire}from"node:module";import{dirname as dirname2,join as join2}from"node:path";import{brotliDecompressSync}from"node:zlib";async function installDriver(folder,pages){let archive=await readFile(createRequire(import.meta.url).resolve("#browser-driver")),command=[process.execPath,join2(folder,"lib/driver.cjs"),"--pages",join2(
folder,"pages.json")],files={...JSON.parse(brotliDecompressSync(archive).toString()),"pages.json":JSON.stringify(pages),[`bin/${OPEN_PAGE}`]:`#!/bin/sh
exec ${command.map(quoted).join(" ")} "$@"
`};for(let[name,content]of Object.entries(files))await mkdir(dirname2(join2(folder,name)),{recursive:!0}),await writeFile(join2(folder,name),content,{mode:493});return join2(folder,"bin")}var LABELS={exception:"Uncaught exception",console:"Console error",request:"Failed request",page:"The page did not open",refused:"Refused"};function identityOf({kind,url,text}){return`${kind} ${url} ${text}`.
replace(/(:\d+)+/g,"").replace(/(https?:\/\/[^\s?]*)\?\S*/g,"$1").replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b(?=[a-f]*\d)[\da-f]{7,}\b/gi,"#").replace(/[.-](?=[\w-]{0,7}[\dA-Z])[\w-]{8}(?=\.(m?js|css)\b)|[.-]#/g,
"").replace(/\b(line|column) \d+/gi,"$1")}function listProblems(problems){return problems.map(({kind,url,text,at})=>`${LABELS[kind]} on ${url}: ${text}${at&&`
${at}`}`).join(`
`)}var counts=({kind})=>kind!=="refused";function describeVisit(visit,inherited=[]){if(visit.outcome==="blocked")return visit.message;let appOutput=visit.appOutput.trim()&&`The app printed:
${visit.appOutput.trim()}`;if(visit.outcome!=="opened")return[visit.message,appOutput].filter(Boolean).join(`

`);let own=visit.problems.filter(problem=>counts(problem)&&!inherited.includes(problem)),refused=new Set(visit.problems.filter(problem=>!counts(problem)).map(({text})=>text)),pages=[...new Set(visit.shots.
map(({url})=>url))].join(", ");return[listProblems(own)||`Opened ${pages} on a desktop and a phone, with no ${inherited.length>0?"new ":""}errors.`,inherited.length>0&&`The base has these too, so they\
 do not count:
${listProblems(inherited)}`,refused.size>0&&`The sandbox refused requests to ${[...refused].join(", ")}, which does not count. To allow a host, add it to \`network:\` in .github/orchestrate.yml.`,own.
length>0&&appOutput].filter(Boolean).join(`

`)}function typeOf(problems){return problems.length===0?null:problems.some(({kind,text})=>kind==="page"&&/Timeout \d+ms/.test(text))?"timeout":problems.some(({kind})=>kind==="page"||kind==="request")?
"network_errors":"console_errors"}var MAX_PICTURE_BYTES=2*1024*1024,JPEG="/9j/",problemSchema=object({kind:_enum(["exception","console","request","page","refused"]),url:string(),text:string(),at:string()}),shotSchema=object({url:string(),
device:_enum(["desktop","phone"]),base64:base64().startsWith(JPEG).max(MAX_PICTURE_BYTES*4/3)}),visitSchema=discriminatedUnion("outcome",[object({outcome:literal("opened"),problems:array(problemSchema),
shots:array(shotSchema).max(10),appOutput:string()}),object({outcome:_enum(["ended","silent"]),message:string(),appOutput:string()}),object({outcome:literal("blocked"),message:string()})]);var OUTPUT_BYTES=32*1024*1024,Browser=class{faulted=[];#bench;#job;#check;#onScreenshot;#kit;#pictures=new Map;#problems=new Map;#looks=0;constructor(bench,job,check,{onScreenshot}){this.#bench=bench,
this.#job=job,this.#check=check,this.#onScreenshot=onScreenshot}async check(place,checkout,checker){let{name,run}=this.#check,started=performance.now(),visit=await this.#visit(place),{problems,shots}=visit.
outcome==="opened"?visit:{problems:[],shots:[]};this.#problems.set(checkout.tree,problems);let inherited=await this.#inherited(problems,checkout,checker),own=problems.filter(problem=>counts(problem)&&
!inherited.includes(problem)),type=visit.outcome==="silent"?"timeout":typeOf(own),pictures=await this.#keep(shots);this.faulted=type?pictures:[];let outcome=type==="timeout"?"timed_out":type||visit.outcome===
"ended"?"failed":"passed",seconds=Math.round(performance.now()-started)/1e3;this.#bench.log(`Ran ${name}: ${outcome.replace("_"," ")} after ${seconds.toFixed(1)} s.`),own.length>0&&this.#bench.log(`Th\
e page: ${listProblems(own).split(`
`)[0]}`);let screenshots=pictures.map(picture=>picture.name);return{name,run,outcome,seconds,output:describeVisit(visit,inherited),screenshots,...type&&{type}}}picturesOf({screenshots=[]}){return screenshots.
flatMap(name=>this.#pictures.get(name)??[])}async equip(assignment){let{programs,visible,pictures}=await this.#open(),note=paragraphs(`The check \`browser\` starts the app and opens ${this.#check.pages.
urls.join(", ")} in Chromium. Uncaught exceptions, console errors and failed requests fail it, and its screenshots are held against the acceptance criteria.`,`To see for yourself, run \`${OPEN_PAGE} [\
path] [--eval <JavaScript to run in the page>]\`. It starts the app itself, and prints the errors and what the page shows.`,this.faulted.length>0&&`The screenshots from when it failed:
${bullets(this.faulted.map(({name})=>join3(pictures,name)))}`);return{...assignment,prompt:paragraphs(assignment.prompt,section("The page",note)),visible:[...assignment.visible??[],...visible,pictures],
programs,pictures:this.faulted}}#open(){return this.#kit??=openKit(this.#bench,this.#check.pages),this.#kit}async#visit({dir,home}){let{programs,visible}=await this.#open(),{timeoutMinutes}=this.#check,
{output,timedOut}=await this.#bench.run({script:`${quoted(join3(programs,OPEN_PAGE))} --json`,dir,home,visible,alone:!0,timeoutSeconds:timeoutMinutes*60,maxOutputBytes:OUTPUT_BYTES});if(timedOut)return{
outcome:"silent",message:`Timed out after ${timeoutMinutes} minutes.`,appOutput:""};let visit=readVisit(output);if(visit.outcome==="blocked")throw new Stopped({reason:"blocked",message:visit.message});
return visit}async#inherited(problems,checkout,checker){let excusable=problems.filter(problem=>counts(problem)&&problem.kind!=="page");if(excusable.length===0)return[];let{repository}=this.#bench,job=this.#job,
isHead=checkout.tree===await repository.treeOf(checkout.head),head=job.kind==="finish"?job.base:isHead?job.baseCommit:checkout.head;await repository.fetchCommits([head]);let tree=await repository.treeOf(
head),before=this.#problems.get(tree)??await this.#visitBase({head,tree},checker);this.#problems.set(tree,before);let known=new Set(before.map(identityOf));return excusable.filter(problem=>known.has(identityOf(
problem)))}async#visitBase(checkout,checker){this.#bench.log("The page has errors. Opening it on the base too.");let{copy,failedSetup}=await checker.prepare(checkout);try{let visit=failedSetup?null:await this.#visit(
copy);return visit?.outcome==="opened"?visit.problems:[]}catch(error){if(error instanceof Stopped&&error.stop.reason==="blocked")return[];throw error}finally{await copy.remove()}}async#keep(shots){let folder=(await this.#open()).
pictures,look=++this.#looks,pictures=shots.map(({url,device,base64:base642})=>{let name=`look-${look}-page-${this.#check.pages.urls.indexOf(url)+1}-${device}.jpg`;return{name,caption:`${name}: ${url} \
on a ${device}`,base64:base642}});for(let picture of pictures){let bytes=Buffer.from(picture.base64,"base64");this.#pictures.set(picture.name,picture),await writeFile2(join3(folder,picture.name),bytes),
this.#onScreenshot?.(picture.name,bytes)}return pictures}};async function openKit(bench,pages){let chromium=findChromium(pages.chromium);if(!chromium){let message=`The browser check needs Chromium, an\
d ${pages.chromium?`${pages.chromium} was not found`:`none of ${CHROMIUM_NAMES.join(", ")} is on PATH`}. Install it (on Debian, \`apt-get install chromium\`), or give its path as \`browser.chromium\` in .\
github/orchestrate.yml.`;throw new Stopped({reason:"blocked",message})}let folder=await bench.newFolder("browser");return{programs:await installDriver(folder,{...pages,chromium:chromium.path}),visible:[
folder,process.execPath,...chromium.visible],pictures:await bench.newFolder("screenshots")}}function readVisit(output){try{return visitSchema.parse(JSON.parse(output.trimEnd().split(`
`).at(-1)??""))}catch{return{outcome:"ended",message:`The browser ended without a report: ${output.slice(-1500)}`,appOutput:""}}}export{Browser};
