import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{findHolders,runList,runSummary,statusJson,statusText,surroundingsOf}from"./chunk-DHQSXPBW.js";import"./chunk-DMVNV6AF.js";import{findPlace}from"./chunk-C22M5ARF.js";import{aimWith,
findRecord,runNumber}from"./chunk-QXHVDR5S.js";import{RunRecord}from"./chunk-Z6ERFGKS.js";import{EXIT}from"./chunk-A5D5GFQ6.js";import"./chunk-RGP4DCZG.js";import"./chunk-T6NYN2FG.js";
import"./chunk-KRW3Z3M4.js";import"./chunk-MZSWTQ7B.js";import"./chunk-DPVK5Q45.js";import"./chunk-FIMUX2A7.js";import"./chunk-VMGHMO5X.js";import"./chunk-IB6KECQI.js";
import"./chunk-WSLO56MH.js";import"./chunk-32PLOZXC.js";import"./chunk-EG7TESKB.js";import"./chunk-WCEUINCZ.js";import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";async function status({run,repo},output){let number=run===void 0?null:runNumber(run),runs=(repo===void 0?await localRuns(number,output):await(await import("./runs-ZGRUP76T.js")).runsOnGitHub(repo,
number,output)).toSorted((a,b)=>b.run.start.at-a.run.start.at),[latest]=runs,summaries=()=>number===null?{runs:runs.map(({run:run2,around})=>runSummary(run2,around))}:{};return output.answer(()=>({...latest?
statusJson(latest.run,latest.around):NO_RUN,...summaries()}),()=>latest?`${number===null?`${runList(runs)}

`:""}${statusText(latest.run,latest.around)}`:"There has been no run here."),EXIT.done}var NO_RUN={status:"none",recommendation:null,branch:null,costUsd:0,tasks:[]};async function localRuns(number,output){
let place=await findPlace(process.cwd());number!==null&&findRecord(place,number).readRun();let{live}=await findHolders(place),all=RunRecord.all(place).map(record=>({record,run:record.findRun()})),areSeveralOpen=all.
filter(({run})=>run?.end===null).length>1;return all.flatMap(({record,run})=>{if(number!==null&&record.number!==number)return[];run||output.warn(record.damage);let aim=aimWith(place,areSeveralOpen?record.
number:null),isStopped=!live.some(holder=>holder.run===record.number);return run?{run,around:surroundingsOf(record,{aim,isStopped})}:[]})}export{status};
