import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{aimAt,findRecord,isOpen,onlyOpen,takeRunNumber}from"./chunk-IJARVEV5.js";import{optionWords,understood}from"./chunk-ONHFGMLN.js";import{RunRecord}from"./chunk-23CKWCWQ.js";import"./chunk-I6G6CK5Z.js";
import"./chunk-GCCNLABK.js";import"./chunk-KRW3Z3M4.js";import"./chunk-KUYX3ZIZ.js";import{findPlace}from"./chunk-C22M5ARF.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import"./chunk-JVESH5OW.js";import"./chunk-BLICTSLA.js";import"./chunk-QWAICUCS.js";import"./chunk-RGCMDHJP.js";import"./chunk-B7W7NZUA.js";import"./chunk-2B7XL2M5.js";
import"./chunk-UX4JMWLJ.js";import"./chunk-VMGHMO5X.js";import"./chunk-PCLF3LLZ.js";import"./chunk-H6TTUNKX.js";import"./chunk-PQNVFTKE.js";import"./chunk-6SRMR42Q.js";
import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";var WHOLE_RUN=["pause","cancel"];async function steer(verb,args,{run,repo,...options},output){let{number,rest}=takeRunNumber(args,run,repo!==void 0||WHOLE_RUN.includes(verb)),words=[verb,...rest,...optionWords(
options)],command=understood(words);if(!("text"in command||"agentName"in command)&&rest.length>0)throw new Refusal(`\`${verb}\` takes no words, so nothing was done. To pick a run, add \`--run N\`.`);if(repo!==
void 0)return(await import("./steer-R4MCYSGY.js")).steerOnGitHub(repo,number,words.join(" "),output);let place=await findPlace(process.cwd()),record=findRecord(place,number??onlyOpen(RunRecord.all(
place).flatMap(record2=>isOpen(record2)?record2.number:[]),"Start one with `orchestrate run`."));if(record.readRun().end)throw new Refusal(`Run ${record.number} has ended. Start another with \`orchestr\
ate run\`.`);let[{attend},{openSite}]=await Promise.all([import("./session-64ZLIQVI.js"),import("./site-PEFFGT3F.js")]),site=await openSite(place);return attend({site,record,aim:aimAt(place,
record),output,given:words.join(" ")})}export{steer};
