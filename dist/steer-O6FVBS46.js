import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{aimAt,findRecord,isOpen,onlyOpen,takeRunNumber}from"./chunk-5N5IHLXU.js";import{RunRecord}from"./chunk-WDP55GLF.js";import{optionWords,understood}from"./chunk-PL5H5S6S.js";import"./chunk-TRXKYK2F.js";
import"./chunk-KRW3Z3M4.js";import"./chunk-GCCNLABK.js";import{findPlace}from"./chunk-A342MOOI.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import"./chunk-ATUBAT2E.js";import"./chunk-P2EFQYW6.js";import"./chunk-AALZ5ZBD.js";import"./chunk-JVESH5OW.js";import"./chunk-TF3Y2PAA.js";import"./chunk-XKE2VGXK.js";
import"./chunk-JAO44EYN.js";import"./chunk-7V2UZZZE.js";import"./chunk-U6LXF4DJ.js";import"./chunk-O3S7MRPG.js";import"./chunk-U3PE446L.js";import"./chunk-VMGHMO5X.js";
import"./chunk-6YV5JF66.js";import"./chunk-UWMFK6H6.js";import"./chunk-TUTHSF6Y.js";import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";
import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";var WHOLE_RUN=["pause","cancel"];async function steer(verb,args,{run,repo,...options},output){let{number,rest}=takeRunNumber(args,run,repo!==void 0||WHOLE_RUN.includes(verb)),words=[verb,...rest,...optionWords(
options)],command=understood(words);if(!("text"in command||"agentName"in command)&&rest.length>0)throw new Refusal(`\`${verb}\` takes no words, so nothing was done. To pick a run, add \`--run N\`.`);if(repo!==
void 0)return(await import("./steer-KSK4XPN2.js")).steerOnGitHub(repo,number,words.join(" "),output);let place=await findPlace(process.cwd()),record=findRecord(place,number??onlyOpen(RunRecord.all(
place).flatMap(record2=>isOpen(record2)?record2.number:[]),"Start one with `orchestrate run`."));if(record.readRun().end)throw new Refusal(`Run ${record.number} has ended. Start another with \`orchestr\
ate run\`.`);let[{attend},{openSite}]=await Promise.all([import("./session-FQLT5CVJ.js"),import("./site-SFIN4DCY.js")]),site=await openSite(place);return attend({site,record,aim:aimAt(place,
record),output,given:words.join(" ")})}export{steer};
