import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{control,githubPorts,readBranch,renewing}from"./chunk-A42XUYCG.js";import{controlSummary,log,readContext,withStep,writeSummary}from"./chunk-D235R7IK.js";import"./chunk-HTNSOV5L.js";
import"./chunk-QPV46PSO.js";import"./chunk-ARYXLEYK.js";import"./chunk-YIISAKKP.js";import"./chunk-VAW5RCOL.js";import"./chunk-WZAOSLOJ.js";import"./chunk-6USE4IVL.js";
import"./chunk-HZKMIGR3.js";import"./chunk-7JVIG4OY.js";import"./chunk-ZWHWP35T.js";import"./chunk-NCNWWDHH.js";import"./chunk-MDNSSAUX.js";import"./chunk-RABTI7XD.js";
import"./chunk-2YGA7GE7.js";import"./chunk-JVESH5OW.js";import"./chunk-WRAIRPTI.js";import"./chunk-ZJO4M57E.js";import"./chunk-JEHLRRHD.js";import"./chunk-NVARHNYO.js";
import"./chunk-NHXWAH6P.js";import"./chunk-5QMTNZAK.js";import"./chunk-BLICTSLA.js";import"./chunk-QWAICUCS.js";import"./chunk-RGCMDHJP.js";import"./chunk-B7W7NZUA.js";
import"./chunk-2B7XL2M5.js";import"./chunk-UX4JMWLJ.js";import"./chunk-VMGHMO5X.js";import"./chunk-PCLF3LLZ.js";import"./chunk-H6TTUNKX.js";import"./chunk-PQNVFTKE.js";
import"./chunk-6SRMR42Q.js";import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import{Client}from"./chunk-OH5PCPA6.js";import{getInput,setFailed}from"./chunk-MY63AKQH.js";
import"./chunk-5VEYDOYI.js";import"./chunk-AKDM2JDF.js";import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";import"./chunk-5EDSCTC2.js";import{randomUUID}from"node:crypto";var FOR_BOARD={organization_projects:"write",issues:"read",pull_requests:"read"},FOR_PUBLISHING={contents:"write",pull_requests:"write",checks:"write",statuses:"write"};function openOtherClients(connection){
let projectToken=getInput("project-token"),appId=getInput("app-id"),privateKey=getInput("app-private-key");if(appId&&!privateKey)throw new Error("`app-id` is set, but `app-private-key` is empty. Check\
 the name of its secret.");if(privateKey&&!appId)throw new Error("`app-private-key` is set, but `app-id` is empty. Give it the App's id.");let tokens=null;function asApp(permissions){async function mint(){
let{AppTokens}=await import("./app-tokens-2I7DFU5B.js");return tokens??=new AppTokens(appId,privateKey,connection),tokens.mint(permissions)}return appId?new Client({...connection,token:renewing(mint)}):
null}return{boardClient:projectToken?new Client({...connection,token:projectToken}):asApp(FOR_BOARD),publisher:asApp(FOR_PUBLISHING),close:async()=>tokens?.revoke()}}async function runControl(){let context=readContext(),{close,...others}=openOtherClients(context.connection),hint=hintOf(context),visits=new Map,errors=[],journal={info:log,error(line){errors.push(line),
setFailed(line)},step:step=>visits.set(step.run.start.id,withStep(visits.get(step.run.start.id),step))},ports=githubPorts(new Client(context.connection),context.workflow,journal,others);try{await control(
ports,hint,randomUUID())}finally{await writeSummary({hint,visits:[...visits.values()],errors},controlSummary),await close()}}function hintOf({event:{inputs,issue,pull_request:pull,ref="",comment},workflowRun}){
if(inputs?.job)return{kind:"job",job:inputs.job,workflowRun};let thread=(issue??pull)?.number??readBranch(ref)?.issue;return thread?{kind:"thread",thread,comment:comment?{id:comment.id,at:Date.parse(comment.
created_at)}:null}:{kind:"sweep"}}export{runControl};
