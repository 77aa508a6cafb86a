import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{aimWith,findRecord,runNumber}from"./chunk-IJARVEV5.js";import{optionWords,understood}from"./chunk-ONHFGMLN.js";import{findHolders,reportText,runList,runSummary,statusJson,statusText,
surroundingsOf}from"./chunk-ZEBL24OW.js";import{RunRecord}from"./chunk-23CKWCWQ.js";import"./chunk-I6G6CK5Z.js";import{EXIT}from"./chunk-GCCNLABK.js";import"./chunk-KRW3Z3M4.js";
import"./chunk-KUYX3ZIZ.js";import{findPlace}from"./chunk-C22M5ARF.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";import{findHolder}from"./chunk-YIISAKKP.js";
import"./chunk-VAW5RCOL.js";import"./chunk-7JVIG4OY.js";import"./chunk-ZWHWP35T.js";import"./chunk-MDNSSAUX.js";import"./chunk-JVESH5OW.js";import"./chunk-WRAIRPTI.js";
import"./chunk-5QMTNZAK.js";import"./chunk-BLICTSLA.js";import"./chunk-QWAICUCS.js";import"./chunk-RGCMDHJP.js";import"./chunk-B7W7NZUA.js";import"./chunk-2B7XL2M5.js";
import"./chunk-UX4JMWLJ.js";import"./chunk-VMGHMO5X.js";import"./chunk-PCLF3LLZ.js";import"./chunk-H6TTUNKX.js";import"./chunk-PQNVFTKE.js";import"./chunk-6SRMR42Q.js";
import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";async function status({run,repo,...options},output){let command=understood(["status",...optionWords(options)]),view=command.name==="status"?command.view:void 0,runs=await findRuns({run,repo},output),[
latest]=runs;if(latest&&view?.agent&&!findHolder(latest.run,view.agent))throw new Refusal(statusText(latest.run,latest.around,view));let isListed=run===void 0&&!view?.only&&!view?.agent,summaries=()=>run===
void 0?{runs:runs.map(({run:run2,around})=>runSummary(run2,around))}:{};return output.answer(()=>({...latest?statusJson(latest.run,latest.around):NO_RUN,...summaries()}),()=>latest?`${isListed?`${runList(
runs)}

`:""}${statusText(latest.run,latest.around,view)}`:"There has been no run here."),EXIT.done}async function report(target,output){let[latest]=await findRuns(target,output);if(!latest)throw new Refusal(
"There has been no run here, so there is no report.");let text=reportText(latest.run,latest.around);return output.answer(()=>({...statusJson(latest.run,latest.around),text}),()=>text),EXIT.done}async function findRuns({
run,repo},output){let number=run===void 0?null:runNumber(run);return(repo===void 0?await localRuns(number,output):await(await import("./runs-JMJJKLI6.js")).runsOnGitHub(repo,number,output)).toSorted(
(a,b)=>b.run.start.at-a.run.start.at)}var NO_RUN={status:"none",recommendation:null,branch:null,costUsd:0,tasks:[]};async function localRuns(number,output){let place=await findPlace(process.cwd());number!==
null&&findRecord(place,number).readRun();let{live}=await findHolders(place),all=RunRecord.all(place).map(record=>({record,run:record.findRun()})),areSeveralOpen=all.filter(({run})=>run?.end===null).length>
1;return all.flatMap(({record,run})=>{if(number!==null&&record.number!==number)return[];run||output.warn(record.damage);let aim=aimWith(place,areSeveralOpen?record.number:null),isStopped=!live.some(holder=>holder.
run===record.number);return run?{run,around:surroundingsOf(record,{aim,isStopped})}:[]})}export{report,status};
