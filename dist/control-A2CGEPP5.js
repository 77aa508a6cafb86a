import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{control,githubPorts,renewing}from"./chunk-MB4SUMDE.js";import"./chunk-AXP2QVLX.js";import{readBranch}from"./chunk-BBW6AUUT.js";import"./chunk-VXZJMFOB.js";import"./chunk-JCR6ILFN.js";
import"./chunk-SCGWN2C5.js";import"./chunk-AG7DPHTD.js";import"./chunk-M7DSAGWC.js";import{controlSummary,log,readContext,withStep,writeSummary}from"./chunk-U7A5UXU4.js";import"./chunk-GYTHSDRH.js";
import"./chunk-E3JS6EPV.js";import"./chunk-KC5WGXMU.js";import"./chunk-WAK3EPSH.js";import"./chunk-QNMS4ZTN.js";import"./chunk-66ZTQFD2.js";import"./chunk-SY7BJIDX.js";
import"./chunk-A3ESROIV.js";import"./chunk-42F5PLKT.js";import"./chunk-KO7VM3OB.js";import"./chunk-PXPEKI7W.js";import"./chunk-FAFI4ECB.js";import"./chunk-5Q6CFBGZ.js";
import"./chunk-33NMJDVI.js";import"./chunk-T4KC6BA3.js";import"./chunk-WN64NXL5.js";import"./chunk-Y6NEOGHQ.js";import"./chunk-HWE32VY5.js";import"./chunk-2B7XL2M5.js";
import"./chunk-6CSTFMF2.js";import"./chunk-QKVZADMS.js";import"./chunk-JVESH5OW.js";import"./chunk-H6TTUNKX.js";import"./chunk-EXFMLGST.js";import"./chunk-AT3L7SJM.js";
import"./chunk-YELRA2LB.js";import"./chunk-CLWEBHZW.js";import{keepHeapSmall}from"./chunk-MF3BYZOU.js";import"./chunk-6O322ELF.js";import"./chunk-JYQS33FJ.js";import"./chunk-HX7ZTBW4.js";
import"./chunk-RLOYPFJF.js";import"./chunk-2ODX37JR.js";import"./chunk-FRLUZFOJ.js";import"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";import"./chunk-WULXJPEX.js";
import"./chunk-FYEUBYNC.js";import"./chunk-3R3SFLH7.js";import"./chunk-XZKVMXSO.js";import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import"./chunk-S5V7V5JU.js";
import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";import{Client}from"./chunk-PWKIOYXV.js";import{getInput,setFailed}from"./chunk-MY63AKQH.js";import"./chunk-YIALP7QO.js";
import"./chunk-AKDM2JDF.js";import"./chunk-R7LAYHVP.js";import"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";import{randomUUID}from"node:crypto";var FOR_BOARD={organization_projects:"write",issues:"read",pull_requests:"read"},FOR_PUBLISHING={contents:"write",pull_requests:"write",checks:"write",statuses:"write"};function openOtherClients(connection){
let projectToken=getInput("project-token"),appId=getInput("app-id"),privateKey=getInput("app-private-key");if(appId&&!privateKey)throw new Error("`app-id` is set, but `app-private-key` is empty. Check\
 the name of its secret.");if(privateKey&&!appId)throw new Error("`app-private-key` is set, but `app-id` is empty. Give it the App's id.");let tokens=null;function asApp(permissions){async function mint(){
let{AppTokens}=await import("./app-tokens-SFHU4IGH.js");return tokens??=new AppTokens(appId,privateKey,connection),tokens.mint(permissions)}return appId?new Client({...connection,token:renewing(mint)}):
null}return{boardClient:projectToken?new Client({...connection,token:projectToken}):asApp(FOR_BOARD),publisher:asApp(FOR_PUBLISHING),close:async()=>tokens?.revoke()}}async function runControl(){keepHeapSmall();let context=readContext(),{close,...others}=openOtherClients(context.connection),hint=hintOf(context),visits=new Map,errors=[],journal={info:log,error(line){
errors.push(line),setFailed(line)},step:step=>visits.set(step.run.start.id,withStep(visits.get(step.run.start.id),step))},ports=githubPorts(new Client(context.connection),context.workflow,journal,others);
try{await control(ports,hint,randomUUID())}finally{await writeSummary({hint,visits:[...visits.values()],errors},controlSummary),await close()}}function hintOf({event:{inputs,issue,pull_request:pull,ref="",
comment},workflowRun}){if(inputs?.job)return{kind:"job",job:inputs.job,workflowRun};let thread=(issue??pull)?.number??readBranch(ref)?.issue;return thread?{kind:"thread",thread,comment:comment?{id:comment.
id,at:Date.parse(comment.created_at)}:null}:{kind:"sweep"}}export{runControl};
