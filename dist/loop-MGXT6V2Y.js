import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{checkTaskFile,startOrResume}from"./chunk-QAW7ZJ62.js";import{takeRunNumber}from"./chunk-IJARVEV5.js";import{fromRoot,optionWords,startCommandOf,understood}from"./chunk-ONHFGMLN.js";
import"./chunk-VBPOYLHL.js";import"./chunk-SA5VV7TS.js";import"./chunk-WFFATPSF.js";import"./chunk-ZEBL24OW.js";import"./chunk-23CKWCWQ.js";import"./chunk-I6G6CK5Z.js";
import"./chunk-GCCNLABK.js";import"./chunk-UPSV6JOX.js";import"./chunk-Q6AKHXX7.js";import"./chunk-KRW3Z3M4.js";import"./chunk-BM3ALUNO.js";import"./chunk-RFV65SDY.js";
import{openSite}from"./chunk-B6DGNPWH.js";import"./chunk-VLEVO27K.js";import{isFile}from"./chunk-KUYX3ZIZ.js";import"./chunk-BQA4U5JZ.js";import{findBase,findPlace}from"./chunk-C22M5ARF.js";
import"./chunk-RGP4DCZG.js";import{Refusal,accepted}from"./chunk-T6NYN2FG.js";import"./chunk-CQJV36V7.js";import"./chunk-M65PVHBN.js";import"./chunk-EDQRPBCL.js";import"./chunk-X3IPCZ3A.js";
import"./chunk-OH4IDDEB.js";import"./chunk-KPVOPPPT.js";import"./chunk-VWHA4AR2.js";import"./chunk-IWHSQF7T.js";import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";
import"./chunk-HTNSOV5L.js";import"./chunk-QPV46PSO.js";import"./chunk-ARYXLEYK.js";import"./chunk-YIISAKKP.js";import"./chunk-VAW5RCOL.js";import"./chunk-WZAOSLOJ.js";
import"./chunk-6USE4IVL.js";import"./chunk-HZKMIGR3.js";import"./chunk-7JVIG4OY.js";import"./chunk-ZWHWP35T.js";import"./chunk-NCNWWDHH.js";import"./chunk-MDNSSAUX.js";
import"./chunk-RABTI7XD.js";import"./chunk-2YGA7GE7.js";import"./chunk-JVESH5OW.js";import"./chunk-WRAIRPTI.js";import"./chunk-NVARHNYO.js";import"./chunk-NHXWAH6P.js";
import"./chunk-5QMTNZAK.js";import"./chunk-BLICTSLA.js";import{NO_LOCAL_BOARD}from"./chunk-QWAICUCS.js";import"./chunk-RGCMDHJP.js";import"./chunk-B7W7NZUA.js";import"./chunk-2B7XL2M5.js";
import"./chunk-UX4JMWLJ.js";import"./chunk-VMGHMO5X.js";import"./chunk-PCLF3LLZ.js";import"./chunk-H6TTUNKX.js";import"./chunk-PQNVFTKE.js";import"./chunk-6SRMR42Q.js";
import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-AKDM2JDF.js";import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";
import"./chunk-5EDSCTC2.js";import{resolve}from"node:path";async function loop(args,{run,repo,seed,...options},output){let{number,rest}=takeRunNumber(args,run,repo!==void 0),text=rest.join(" ").trim(),comment=`${["loop",...optionWords(options)].join(" ")}
${text}`.trim(),command=understood([comment]);if(command.name!=="start"||!command.loop)throw new Error("The options were not read as a loop.");if(repo!==void 0){if(number===null)throw new Refusal(`Nam\
e the issue to loop on, as in \`orchestrate loop --repo ${repo} 12\`.`);if(seed)throw new Refusal("A run on GitHub cannot see your files. Leave out `--seed`.");return(await import("./steer-R4MCYSGY.js")).
startOnGitHub(repo,number,comment,output)}if(number!==null)throw new Refusal("`--run` goes with `--repo`. The same command resumes a local loop.");if(command.project||options.checkGithub&&command.loop.
checksGithub)throw new Refusal(NO_LOCAL_BOARD);if(isFile(text)||/^[!-~]+$/.test(text))throw new Refusal(`Give a file as \`--task-file ${text}\`. If you meant a request, say it in a few more words.`);let place=await findPlace(
process.cwd()),[base,site]=await Promise.all([findBase(place,options.base??"HEAD"),openSite(place)]),named=options.taskFile?fromRoot(place,resolve(options.taskFile)):accepted(site.project).config.loop?.
taskFile,taskFile=command.loop.checksTasks&&named||null;if(!taskFile&&!text)throw new Refusal("A local loop has no board, so it needs `--task-file PATH`, or words that say what to do.");taskFile&&output.
say(await checkTaskFile({...site,base},taskFile)??"");let start={...startCommandOf(options),loop:{...command.loop,taskFile,checksGithub:!1}};return startOrResume({site,base,command:start,options:{...options,
seed}},()=>({text,taskFile}),output)}export{loop};
