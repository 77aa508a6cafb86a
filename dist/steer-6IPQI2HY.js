import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{aimAt,findRecord,isOpen,onlyOpen,takeRunNumber}from"./chunk-QBNSRVA5.js";import{RunRecord}from"./chunk-2PBUEVJQ.js";import{optionWords,understood}from"./chunk-2OSDJB2Q.js";import"./chunk-EFUQWKPD.js";
import"./chunk-KRW3Z3M4.js";import"./chunk-GCCNLABK.js";import{findPlace}from"./chunk-3MKGUD65.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import"./chunk-M7DSAGWC.js";import"./chunk-Y6NEOGHQ.js";import"./chunk-QKVZADMS.js";import"./chunk-JVESH5OW.js";import"./chunk-HX7ZTBW4.js";import"./chunk-RLOYPFJF.js";
import"./chunk-2ODX37JR.js";import"./chunk-FRLUZFOJ.js";import"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";import"./chunk-WULXJPEX.js";import"./chunk-FYEUBYNC.js";
import"./chunk-XZKVMXSO.js";import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";import"./chunk-R7LAYHVP.js";
import"./chunk-5EDSCTC2.js";var WHOLE_RUN=["pause","cancel"];async function steer(verb,args,{run,repo,...options},output){let{number,rest}=takeRunNumber(args,run,repo!==void 0||WHOLE_RUN.includes(verb)),words=[verb,...rest,...optionWords(
options)],command=understood(words);if(!("text"in command||"agentName"in command)&&rest.length>0)throw new Refusal(`\`${verb}\` takes no words, so nothing was done. To pick a run, add \`--run N\`.`);if(repo!==
void 0)return(await import("./steer-VBMCVQMY.js")).steerOnGitHub(repo,number,words.join(" "),output);let place=await findPlace(process.cwd()),record=findRecord(place,number??onlyOpen(RunRecord.all(
place).flatMap(record2=>isOpen(record2)?record2.number:[]),"Start one with `orchestrate run`."));if(record.readRun().end)throw new Refusal(`Run ${record.number} has ended. Start another with \`orchestr\
ate run\`.`);let[{attend},{openSite}]=await Promise.all([import("./session-FOAVRZQP.js"),import("./site-LK324OJG.js")]),site=await openSite(place);return attend({site,record,aim:aimAt(place,
record),output,given:words.join(" ")})}export{steer};
