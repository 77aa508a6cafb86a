import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readFolders,withGitHub}from"./chunk-355R2VPV.js";import{onlyOpen}from"./chunk-QXHVDR5S.js";import"./chunk-Z6ERFGKS.js";import{EXIT}from"./chunk-A5D5GFQ6.js";import"./chunk-RGP4DCZG.js";
import{Refusal}from"./chunk-T6NYN2FG.js";import"./chunk-KRW3Z3M4.js";import"./chunk-G6QL37NH.js";import{RUNS_FOLDER}from"./chunk-S57O4IAP.js";import"./chunk-SKOGCAKU.js";
import"./chunk-AKDM2JDF.js";import{ownsThread}from"./chunk-IB6KECQI.js";import"./chunk-WSLO56MH.js";import"./chunk-32PLOZXC.js";import"./chunk-EG7TESKB.js";import"./chunk-WCEUINCZ.js";
import"./chunk-V2TQENVN.js";import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";function steerOnGitHub(repo,given,text,output){return withGitHub(repo,async client=>{let open=(await readFolders(client,[RUNS_FOLDER],output)).filter(run2=>!run2.end),issues=open.map(run2=>run2.issue.
number),thread=given??onlyOpen(issues,"Start one with the label `orchestrate:feature`."),run=open.find(one=>ownsThread(one,thread));if(!run)throw new Refusal(`No run is open on issue ${thread}. \`orche\
strate status --repo ${repo}\` lists them.`);let body=`/orchestrate ${text}`,{data}=await client.rest.issues.createComment({...client.repo,issue_number:thread,body});return output.answer(()=>({status:"\
posted",run:run.issue.number,comment:body,url:data.html_url}),()=>`Posted ${data.html_url}
If you have write access, the run acts on it in a moment, and any answer appears there.`),EXIT.done})}export{steerOnGitHub};
