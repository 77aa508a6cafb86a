import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readFolders}from"./chunk-7652EN5B.js";import{onlyOpen}from"./chunk-5N5IHLXU.js";import"./chunk-WDP55GLF.js";import"./chunk-KRW3Z3M4.js";import{EXIT}from"./chunk-GCCNLABK.js";
import{withGitHub}from"./chunk-DOGFSFLF.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";import{ownsThread}from"./chunk-4R2JGEHU.js";import"./chunk-YX6J5C7N.js";
import"./chunk-G6QL37NH.js";import{RUNS_FOLDER}from"./chunk-PT4V34TH.js";import"./chunk-CWJDMD4W.js";import"./chunk-GURML5KC.js";import"./chunk-TF3Y2PAA.js";import"./chunk-XKE2VGXK.js";
import"./chunk-JAO44EYN.js";import"./chunk-7V2UZZZE.js";import"./chunk-U6LXF4DJ.js";import"./chunk-O3S7MRPG.js";import"./chunk-U3PE446L.js";import"./chunk-VMGHMO5X.js";
import"./chunk-6YV5JF66.js";import"./chunk-C6OWCQOV.js";import"./chunk-UWMFK6H6.js";import"./chunk-TUTHSF6Y.js";import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";
import"./chunk-OXV5L7YW.js";import"./chunk-QBVGTFAA.js";import{hasStatus}from"./chunk-LPJH5OEY.js";import"./chunk-AKDM2JDF.js";import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";
import"./chunk-5EDSCTC2.js";function steerOnGitHub(repo,given,text,output){return withGitHub(repo,async client=>{let open=(await readFolders(client,[RUNS_FOLDER],output)).filter(run2=>!run2.end),issues=open.map(run2=>run2.issue.
number),thread=given??onlyOpen(issues,"Start one with the label `orchestrate:feature`."),run=open.find(one=>ownsThread(one,thread));if(!run)throw new Refusal(`No run is open on issue ${thread}. \`orche\
strate status --repo ${repo}\` lists them.`);return post(client,{thread,run:run.issue.number,text},output)})}function startOnGitHub(repo,issue,text,output){return withGitHub(repo,async client=>{if((await readFolders(
client,[RUNS_FOLDER],output)).some(run=>!run.end&&ownsThread(run,issue)))throw new Refusal(`A run is open on issue ${issue} already. See \`orchestrate status --repo ${repo} ${issue}\`.`);return post(client,
{thread:issue,run:issue,text},output).catch(error=>{throw hasStatus(error,404)?new Refusal(`${repo} has no issue ${issue}. Open one for the loop first.`):error})})}async function post(client,{thread,run,
text},output){let body=`/orchestrate ${text}`,{data}=await client.rest.issues.createComment({...client.repo,issue_number:thread,body});return output.answer(()=>({status:"posted",run,comment:body,url:data.
html_url}),()=>`Posted ${data.html_url}
If you have write access, the run acts on it in a moment, and any answer appears there.`),EXIT.done}export{startOnGitHub,steerOnGitHub};
