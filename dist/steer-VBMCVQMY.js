import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readFolders}from"./chunk-7ZINEQM3.js";import{onlyOpen}from"./chunk-QBNSRVA5.js";import"./chunk-2PBUEVJQ.js";import"./chunk-KRW3Z3M4.js";import{EXIT}from"./chunk-GCCNLABK.js";
import{withGitHub}from"./chunk-E7NKA2TU.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";import{ownsThread}from"./chunk-5Q6CFBGZ.js";import"./chunk-EXFMLGST.js";
import"./chunk-AT3L7SJM.js";import"./chunk-YELRA2LB.js";import{RUNS_FOLDER}from"./chunk-CLWEBHZW.js";import"./chunk-MF3BYZOU.js";import"./chunk-6O322ELF.js";import"./chunk-JYQS33FJ.js";
import"./chunk-HX7ZTBW4.js";import"./chunk-RLOYPFJF.js";import"./chunk-2ODX37JR.js";import"./chunk-FRLUZFOJ.js";import"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";
import"./chunk-WULXJPEX.js";import"./chunk-FYEUBYNC.js";import"./chunk-3R3SFLH7.js";import"./chunk-XZKVMXSO.js";import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";
import"./chunk-S5V7V5JU.js";import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";import"./chunk-PWKIOYXV.js";import{hasStatus}from"./chunk-YIALP7QO.js";import"./chunk-AKDM2JDF.js";
import"./chunk-R7LAYHVP.js";import"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";function steerOnGitHub(repo,given,text,output){return withGitHub(repo,async client=>{let open=(await readFolders(client,[RUNS_FOLDER],output)).filter(run2=>!run2.end),issues=open.map(run2=>run2.issue.
number),thread=given??onlyOpen(issues,"Start one with the label `orchestrate:feature`."),run=open.find(one=>ownsThread(one,thread));if(!run)throw new Refusal(`No run is open on issue ${thread}. \`orche\
strate status --repo ${repo}\` lists them.`);return post(client,{thread,run:run.issue.number,text},output)})}function startOnGitHub(repo,issue,text,output){return withGitHub(repo,async client=>{if((await readFolders(
client,[RUNS_FOLDER],output)).some(run=>!run.end&&ownsThread(run,issue)))throw new Refusal(`A run is open on issue ${issue} already. See \`orchestrate status --repo ${repo} ${issue}\`.`);return post(client,
{thread:issue,run:issue,text},output).catch(error=>{throw hasStatus(error,404)?new Refusal(`${repo} has no issue ${issue}. Open one for the loop first.`):error})})}async function post(client,{thread,run,
text},output){let body=`/orchestrate ${text}`,{data}=await client.rest.issues.createComment({...client.repo,issue_number:thread,body});return output.answer(()=>({status:"posted",run,comment:body,url:data.
html_url}),()=>`Posted ${data.html_url}
If you have write access, the run acts on it in a moment, and any answer appears there.`),EXIT.done}export{startOnGitHub,steerOnGitHub};
