import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{findHolders,reportText,runList,runSummary,statusJson,statusText,surroundingsOf}from"./chunk-XURU2SUE.js";import{aimWith,findRecord,runNumber}from"./chunk-QBNSRVA5.js";import{RunRecord}from"./chunk-2PBUEVJQ.js";
import{optionWords,understood}from"./chunk-2OSDJB2Q.js";import"./chunk-EFUQWKPD.js";import"./chunk-KRW3Z3M4.js";import{EXIT}from"./chunk-GCCNLABK.js";import{findPlace,hasTaken}from"./chunk-3MKGUD65.js";
import"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";import{findHolder}from"./chunk-SCGWN2C5.js";import"./chunk-AG7DPHTD.js";import"./chunk-M7DSAGWC.js";
import"./chunk-QNMS4ZTN.js";import"./chunk-42F5PLKT.js";import"./chunk-KO7VM3OB.js";import"./chunk-PXPEKI7W.js";import"./chunk-FAFI4ECB.js";import"./chunk-5Q6CFBGZ.js";
import"./chunk-33NMJDVI.js";import"./chunk-Y6NEOGHQ.js";import"./chunk-6CSTFMF2.js";import"./chunk-QKVZADMS.js";import"./chunk-JVESH5OW.js";import"./chunk-HX7ZTBW4.js";
import"./chunk-RLOYPFJF.js";import"./chunk-2ODX37JR.js";import"./chunk-FRLUZFOJ.js";import"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";import"./chunk-WULXJPEX.js";
import"./chunk-FYEUBYNC.js";import"./chunk-3R3SFLH7.js";import"./chunk-XZKVMXSO.js";import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import"./chunk-S5V7V5JU.js";
import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";import"./chunk-R7LAYHVP.js";import"./chunk-5EDSCTC2.js";var FIRST_STEPS="Start one with `orchestrate run`. For runs on GitHub, add `--repo OWNER/NAME`.";async function status({run,repo,...options},output){let command=understood(["status",...optionWords(options)]),
view=command.name==="status"?command.view:void 0,runs=await findRuns({run,repo},output),[latest]=runs;if(latest&&view?.agent&&!findHolder(latest.run,view.agent))throw new Refusal(statusText(latest.run,
latest.around,view));latest?.run.local&&latest.run.end&&latest.run.landed&&(latest.around.isMerged=await hasTaken(process.cwd(),`refs/heads/${latest.run.base}`,latest.run.landed));let isListed=run===void 0&&
!view?.only&&!view?.agent,summaries=()=>run===void 0?{runs:runs.map(({run:run2,around})=>runSummary(run2,around))}:{};return output.answer(()=>({...latest?statusJson(latest.run,latest.around):NO_RUN,...summaries()}),
()=>latest?`${isListed?`${runList(runs)}

`:""}${statusText(latest.run,latest.around,view)}`:`There has been no run here.${repo===void 0?` ${FIRST_STEPS}`:""}`),EXIT.done}async function report(target,output){let[latest]=await findRuns(target,
output);if(!latest)throw new Refusal("There has been no run here, so there is no report.");let text=reportText(latest.run,latest.around);return output.answer(()=>({...statusJson(latest.run,latest.around),
text}),()=>text),EXIT.done}async function findRuns({run,repo},output){let number=run===void 0?null:runNumber(run);return(repo===void 0?await localRuns(number,output):await(await import("./runs-GQOWDI2U.js")).
runsOnGitHub(repo,number,output)).toSorted((a,b)=>b.run.start.at-a.run.start.at)}var NO_RUN={status:"none",recommendation:null,branch:null,costUsd:0,tasks:[]};async function localRuns(number,output){let place=await findPlace(
process.cwd());number!==null&&findRecord(place,number).readRun();let{live}=await findHolders(place),all=RunRecord.all(place).map(record=>({record,run:record.findRun()})),areSeveralOpen=all.filter(({run})=>run?.
end===null).length>1;return all.flatMap(({record,run})=>{if(number!==null&&record.number!==number)return[];run||output.warn(record.damage);let aim=aimWith(place,areSeveralOpen?record.number:null),isStopped=!live.
some(holder=>holder.run===record.number);return run?{run,around:surroundingsOf(record,{aim,isStopped})}:[]})}export{report,status};
