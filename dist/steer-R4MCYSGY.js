import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readFolders}from"./chunk-2NWPDBOT.js";import{withGitHub}from"./chunk-DT37S7I7.js";import{onlyOpen}from"./chunk-IJARVEV5.js";import"./chunk-23CKWCWQ.js";import{EXIT}from"./chunk-GCCNLABK.js";
import"./chunk-KRW3Z3M4.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";import"./chunk-ZJO4M57E.js";import{RUNS_FOLDER}from"./chunk-JEHLRRHD.js";
import"./chunk-NVARHNYO.js";import"./chunk-NHXWAH6P.js";import"./chunk-5QMTNZAK.js";import{ownsThread}from"./chunk-BLICTSLA.js";import"./chunk-QWAICUCS.js";import"./chunk-RGCMDHJP.js";
import"./chunk-B7W7NZUA.js";import"./chunk-2B7XL2M5.js";import"./chunk-UX4JMWLJ.js";import"./chunk-VMGHMO5X.js";import"./chunk-PCLF3LLZ.js";import"./chunk-H6TTUNKX.js";
import"./chunk-PQNVFTKE.js";import"./chunk-6SRMR42Q.js";import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-OH5PCPA6.js";
import{hasStatus}from"./chunk-5VEYDOYI.js";import"./chunk-AKDM2JDF.js";import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";import"./chunk-5EDSCTC2.js";function steerOnGitHub(repo,given,text,output){return withGitHub(repo,async client=>{let open=(await readFolders(client,[RUNS_FOLDER],output)).filter(run2=>!run2.end),issues=open.map(run2=>run2.issue.
number),thread=given??onlyOpen(issues,"Start one with the label `orchestrate:feature`."),run=open.find(one=>ownsThread(one,thread));if(!run)throw new Refusal(`No run is open on issue ${thread}. \`orche\
strate status --repo ${repo}\` lists them.`);return post(client,{thread,run:run.issue.number,text},output)})}function startOnGitHub(repo,issue,text,output){return withGitHub(repo,async client=>{if((await readFolders(
client,[RUNS_FOLDER],output)).some(run=>!run.end&&ownsThread(run,issue)))throw new Refusal(`A run is open on issue ${issue} already. See \`orchestrate status --repo ${repo} ${issue}\`.`);return post(client,
{thread:issue,run:issue,text},output).catch(error=>{throw hasStatus(error,404)?new Refusal(`${repo} has no issue ${issue}. Open one for the loop first.`):error})})}async function post(client,{thread,run,
text},output){let body=`/orchestrate ${text}`,{data}=await client.rest.issues.createComment({...client.repo,issue_number:thread,body});return output.answer(()=>({status:"posted",run,comment:body,url:data.
html_url}),()=>`Posted ${data.html_url}
If you have write access, the run acts on it in a moment, and any answer appears there.`),EXIT.done}export{startOnGitHub,steerOnGitHub};
