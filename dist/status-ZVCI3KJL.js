import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{findHolders,reportText,runList,runSummary,statusJson,statusText,surroundingsOf}from"./chunk-E6EHCXYC.js";import{aimWith,findRecord,runNumber}from"./chunk-5N5IHLXU.js";import{RunRecord}from"./chunk-WDP55GLF.js";
import{optionWords,understood}from"./chunk-PL5H5S6S.js";import"./chunk-TRXKYK2F.js";import"./chunk-KRW3Z3M4.js";import{EXIT}from"./chunk-GCCNLABK.js";import{findPlace,holds}from"./chunk-A342MOOI.js";
import"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";import{findHolder}from"./chunk-KMCBWIGE.js";import"./chunk-ZWDAOJZU.js";import"./chunk-ATUBAT2E.js";
import"./chunk-NC7LLP24.js";import"./chunk-PGOZU5UY.js";import"./chunk-MB6HIARH.js";import"./chunk-2SJULHUV.js";import"./chunk-R22CUD3I.js";import"./chunk-OJVUMHDL.js";
import"./chunk-OIU5K43R.js";import"./chunk-P2EFQYW6.js";import"./chunk-AALZ5ZBD.js";import"./chunk-2B7XL2M5.js";import"./chunk-4R2JGEHU.js";import"./chunk-JVESH5OW.js";
import"./chunk-TF3Y2PAA.js";import"./chunk-XKE2VGXK.js";import"./chunk-JAO44EYN.js";import"./chunk-7V2UZZZE.js";import"./chunk-U6LXF4DJ.js";import"./chunk-O3S7MRPG.js";
import"./chunk-U3PE446L.js";import"./chunk-VMGHMO5X.js";import"./chunk-6YV5JF66.js";import"./chunk-C6OWCQOV.js";import"./chunk-UWMFK6H6.js";import"./chunk-TUTHSF6Y.js";
import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";var FIRST_STEPS="Start one with `orchestrate run`. For runs on GitHub, add `--repo OWNER/NAME`.";async function status({run,repo,...options},output){let command=understood(["status",...optionWords(options)]),
view=command.name==="status"?command.view:void 0,runs=await findRuns({run,repo},output),[latest]=runs;if(latest&&view?.agent&&!findHolder(latest.run,view.agent))throw new Refusal(statusText(latest.run,
latest.around,view));latest?.run.local&&latest.run.end&&latest.run.landed&&(latest.around.isMerged=await holds(process.cwd(),latest.run.base,latest.run.landed));let isListed=run===void 0&&!view?.only&&
!view?.agent,summaries=()=>run===void 0?{runs:runs.map(({run:run2,around})=>runSummary(run2,around))}:{};return output.answer(()=>({...latest?statusJson(latest.run,latest.around):NO_RUN,...summaries()}),
()=>latest?`${isListed?`${runList(runs)}

`:""}${statusText(latest.run,latest.around,view)}`:`There has been no run here.${repo===void 0?` ${FIRST_STEPS}`:""}`),EXIT.done}async function report(target,output){let[latest]=await findRuns(target,
output);if(!latest)throw new Refusal("There has been no run here, so there is no report.");let text=reportText(latest.run,latest.around);return output.answer(()=>({...statusJson(latest.run,latest.around),
text}),()=>text),EXIT.done}async function findRuns({run,repo},output){let number=run===void 0?null:runNumber(run);return(repo===void 0?await localRuns(number,output):await(await import("./runs-NLVVCS2G.js")).
runsOnGitHub(repo,number,output)).toSorted((a,b)=>b.run.start.at-a.run.start.at)}var NO_RUN={status:"none",recommendation:null,branch:null,costUsd:0,tasks:[]};async function localRuns(number,output){let place=await findPlace(
process.cwd());number!==null&&findRecord(place,number).readRun();let{live}=await findHolders(place),all=RunRecord.all(place).map(record=>({record,run:record.findRun()})),areSeveralOpen=all.filter(({run})=>run?.
end===null).length>1;return all.flatMap(({record,run})=>{if(number!==null&&record.number!==number)return[];run||output.warn(record.damage);let aim=aimWith(place,areSeveralOpen?record.number:null),isStopped=!live.
some(holder=>holder.run===record.number);return run?{run,around:surroundingsOf(record,{aim,isStopped})}:[]})}export{report,status};
