import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{optionWords,understood}from"./chunk-4BFVRMWK.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-DMVNV6AF.js";import{findPlace}from"./chunk-C22M5ARF.js";import{aimAt,findRecord,
isOpen,onlyOpen,runNumber}from"./chunk-QXHVDR5S.js";import{RunRecord}from"./chunk-Z6ERFGKS.js";import"./chunk-A5D5GFQ6.js";import"./chunk-RGP4DCZG.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import"./chunk-KRW3Z3M4.js";import"./chunk-JVESH5OW.js";import"./chunk-IB6KECQI.js";import"./chunk-WSLO56MH.js";import"./chunk-32PLOZXC.js";import"./chunk-EG7TESKB.js";
import"./chunk-WCEUINCZ.js";import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";var WHOLE_RUN=["pause","cancel"];async function steer(verb,args,options,output){let[first=""]=args,opensWithRun=!options.run&&/^#?\d+$/.test(first)&&(options.repo!==void 0||WHOLE_RUN.includes(verb)),given=opensWithRun?
first:options.run,number=given===void 0?null:runNumber(given),rest=args.slice(opensWithRun?1:0),words=[verb,...optionWords(options),...rest];if(!("text"in understood(words))&&rest.length>0)throw new Refusal(
`\`${verb}\` takes no words, so nothing was done. To pick a run, add \`--run N\`.`);if(options.repo!==void 0)return(await import("./steer-RNOTK4M3.js")).steerOnGitHub(options.repo,number,words.join(
" "),output);let place=await findPlace(process.cwd()),record=findRecord(place,number??onlyOpen(RunRecord.all(place).flatMap(record2=>isOpen(record2)?record2.number:[]),"Start one with `orchestrate run\
`."));if(record.readRun().end)throw new Refusal(`Run ${record.number} has ended. Start another with \`orchestrate run\`.`);let[{attend},{openSite}]=await Promise.all([import("./session-PRJNMA3T.js"),
import("./site-UZGQ5T7W.js")]),site=await openSite(place);return attend({site,record,aim:aimAt(place,record),output,given:words.join(" ")})}export{steer};
