import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{control,githubPorts,readBranch,renewing}from"./chunk-TVVLUWCN.js";import{keepHeapSmall}from"./chunk-37LBID6L.js";import"./chunk-5XIPEBNS.js";import"./chunk-Y4X5MP7K.js";
import"./chunk-TO3CZXUH.js";import"./chunk-FKBUYHV4.js";import"./chunk-KMCBWIGE.js";import"./chunk-ZWDAOJZU.js";import"./chunk-ATUBAT2E.js";import{controlSummary,log,readContext,
withStep,writeSummary}from"./chunk-25RGEYOQ.js";import"./chunk-5X7CKIZO.js";import"./chunk-KC5WGXMU.js";import"./chunk-YPRKLFET.js";import"./chunk-NC7LLP24.js";import"./chunk-66ZTQFD2.js";
import"./chunk-WJIKIOOS.js";import"./chunk-5T6Q2JDH.js";import"./chunk-PGOZU5UY.js";import"./chunk-MB6HIARH.js";import"./chunk-2SJULHUV.js";import"./chunk-R22CUD3I.js";
import"./chunk-APH5KDV2.js";import"./chunk-HJDIQKDP.js";import"./chunk-OJVUMHDL.js";import"./chunk-OIU5K43R.js";import"./chunk-P2EFQYW6.js";import"./chunk-AALZ5ZBD.js";
import"./chunk-2B7XL2M5.js";import"./chunk-4R2JGEHU.js";import"./chunk-JVESH5OW.js";import"./chunk-H6TTUNKX.js";import"./chunk-FA2TAFWT.js";import"./chunk-YX6J5C7N.js";
import"./chunk-G6QL37NH.js";import"./chunk-PT4V34TH.js";import"./chunk-CWJDMD4W.js";import"./chunk-GURML5KC.js";import"./chunk-TF3Y2PAA.js";import"./chunk-XKE2VGXK.js";
import"./chunk-JAO44EYN.js";import"./chunk-7V2UZZZE.js";import"./chunk-U6LXF4DJ.js";import"./chunk-O3S7MRPG.js";import"./chunk-U3PE446L.js";import"./chunk-VMGHMO5X.js";
import"./chunk-6YV5JF66.js";import"./chunk-C6OWCQOV.js";import"./chunk-UWMFK6H6.js";import"./chunk-TUTHSF6Y.js";import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";
import"./chunk-OXV5L7YW.js";import{Client}from"./chunk-QBVGTFAA.js";import{getInput,setFailed}from"./chunk-MY63AKQH.js";import"./chunk-LPJH5OEY.js";import"./chunk-AKDM2JDF.js";
import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";import"./chunk-5EDSCTC2.js";import{randomUUID}from"node:crypto";var FOR_BOARD={organization_projects:"write",issues:"read",pull_requests:"read"},FOR_PUBLISHING={contents:"write",pull_requests:"write",checks:"write",statuses:"write"};function openOtherClients(connection){
let projectToken=getInput("project-token"),appId=getInput("app-id"),privateKey=getInput("app-private-key");if(appId&&!privateKey)throw new Error("`app-id` is set, but `app-private-key` is empty. Check\
 the name of its secret.");if(privateKey&&!appId)throw new Error("`app-private-key` is set, but `app-id` is empty. Give it the App's id.");let tokens=null;function asApp(permissions){async function mint(){
let{AppTokens}=await import("./app-tokens-DL3EOEXP.js");return tokens??=new AppTokens(appId,privateKey,connection),tokens.mint(permissions)}return appId?new Client({...connection,token:renewing(mint)}):
null}return{boardClient:projectToken?new Client({...connection,token:projectToken}):asApp(FOR_BOARD),publisher:asApp(FOR_PUBLISHING),close:async()=>tokens?.revoke()}}async function runControl(){keepHeapSmall();let context=readContext(),{close,...others}=openOtherClients(context.connection),hint=hintOf(context),visits=new Map,errors=[],journal={info:log,error(line){
errors.push(line),setFailed(line)},step:step=>visits.set(step.run.start.id,withStep(visits.get(step.run.start.id),step))},ports=githubPorts(new Client(context.connection),context.workflow,journal,others);
try{await control(ports,hint,randomUUID())}finally{await writeSummary({hint,visits:[...visits.values()],errors},controlSummary),await close()}}function hintOf({event:{inputs,issue,pull_request:pull,ref="",
comment},workflowRun}){if(inputs?.job)return{kind:"job",job:inputs.job,workflowRun};let thread=(issue??pull)?.number??readBranch(ref)?.issue;return thread?{kind:"thread",thread,comment:comment?{id:comment.
id,at:Date.parse(comment.created_at)}:null}:{kind:"sweep"}}export{runControl};
