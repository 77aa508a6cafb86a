import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{checkTaskFile,startOrResume}from"./chunk-ZX4BIN6Y.js";import"./chunk-AFJ273I2.js";import"./chunk-3MKMTRLW.js";import"./chunk-KC4TDAK7.js";import"./chunk-E6EHCXYC.js";
import{takeRunNumber}from"./chunk-5N5IHLXU.js";import"./chunk-WDP55GLF.js";import{fromRoot,optionWords,startCommandOf,understood}from"./chunk-PL5H5S6S.js";import"./chunk-TRXKYK2F.js";
import"./chunk-UCUXIUGJ.js";import"./chunk-HHBNNXYS.js";import"./chunk-KRW3Z3M4.js";import"./chunk-BM3ALUNO.js";import"./chunk-PEZCDKBX.js";import"./chunk-GCCNLABK.js";
import{openSite}from"./chunk-NKOBOKRT.js";import"./chunk-HUMS7EDA.js";import"./chunk-WZC3OQFI.js";import"./chunk-7QT5RENP.js";import"./chunk-UHKJDA6K.js";import"./chunk-CPS45RSP.js";
import"./chunk-EDQRPBCL.js";import"./chunk-KPVOPPPT.js";import"./chunk-E5TVIB63.js";import{findBase,findPlace}from"./chunk-A342MOOI.js";import{isFile}from"./chunk-KUYX3ZIZ.js";
import"./chunk-RGP4DCZG.js";import"./chunk-OH4IDDEB.js";import{Refusal,accepted}from"./chunk-T6NYN2FG.js";import"./chunk-VWHA4AR2.js";import"./chunk-WYY47DV2.js";import"./chunk-ONSHM5FU.js";
import"./chunk-DCOVQZEV.js";import"./chunk-5XIPEBNS.js";import"./chunk-Y4X5MP7K.js";import"./chunk-TO3CZXUH.js";import"./chunk-FKBUYHV4.js";import"./chunk-KMCBWIGE.js";
import"./chunk-ZWDAOJZU.js";import"./chunk-ATUBAT2E.js";import"./chunk-5X7CKIZO.js";import"./chunk-KC5WGXMU.js";import"./chunk-YPRKLFET.js";import"./chunk-NC7LLP24.js";
import"./chunk-66ZTQFD2.js";import"./chunk-PGOZU5UY.js";import"./chunk-MB6HIARH.js";import"./chunk-2SJULHUV.js";import"./chunk-R22CUD3I.js";import"./chunk-APH5KDV2.js";
import"./chunk-HJDIQKDP.js";import"./chunk-OJVUMHDL.js";import"./chunk-OIU5K43R.js";import"./chunk-P2EFQYW6.js";import"./chunk-AALZ5ZBD.js";import"./chunk-2B7XL2M5.js";
import"./chunk-4R2JGEHU.js";import"./chunk-JVESH5OW.js";import"./chunk-H6TTUNKX.js";import"./chunk-FA2TAFWT.js";import"./chunk-CWJDMD4W.js";import"./chunk-GURML5KC.js";
import"./chunk-TF3Y2PAA.js";import"./chunk-XKE2VGXK.js";import"./chunk-JAO44EYN.js";import"./chunk-7V2UZZZE.js";import"./chunk-U6LXF4DJ.js";import{NO_LOCAL_BOARD}from"./chunk-O3S7MRPG.js";
import"./chunk-U3PE446L.js";import"./chunk-VMGHMO5X.js";import"./chunk-6YV5JF66.js";import"./chunk-C6OWCQOV.js";import"./chunk-UWMFK6H6.js";import"./chunk-TUTHSF6Y.js";
import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-AKDM2JDF.js";import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";
import"./chunk-5EDSCTC2.js";import{resolve}from"node:path";async function loop(args,{run,repo,seed,...options},output){let{number,rest}=takeRunNumber(args,run,repo!==void 0),text=rest.join(" ").trim(),comment=`${["loop",...optionWords(options)].join(" ")}
${text}`.trim(),command=understood([comment]);if(command.name!=="start"||!command.loop)throw new Error("The options were not read as a loop.");if(repo!==void 0){if(number===null)throw new Refusal(`Nam\
e the issue to loop on, as in \`orchestrate loop --repo ${repo} 12\`.`);if(seed)throw new Refusal("A run on GitHub cannot see your files. Leave out `--seed`.");return(await import("./steer-KSK4XPN2.js")).
startOnGitHub(repo,number,comment,output)}if(number!==null)throw new Refusal("`--run` goes with `--repo`. The same command resumes a local loop.");if(command.project||options.checkGithub&&command.loop.
checksGithub)throw new Refusal(NO_LOCAL_BOARD);if(isFile(text)||/^[!-~]+$/.test(text))throw new Refusal(`Give a file as \`--task-file ${text}\`. If you meant a request, say it in a few more words.`);let place=await findPlace(
process.cwd()),[base,site]=await Promise.all([findBase(place,options.base??"HEAD"),openSite(place)]),named=options.taskFile?fromRoot(place,resolve(options.taskFile)):accepted(site.project).config.loop?.
taskFile,taskFile=command.loop.checksTasks&&named||null;if(!taskFile&&!text)throw new Refusal("A local loop has no board, so it needs `--task-file PATH`, or words that say what to do.");taskFile&&output.
say(await checkTaskFile({...site,base},taskFile)??"");let start={...startCommandOf(options),loop:{...command.loop,taskFile,checksGithub:!1}};return startOrResume({site,base,command:start,options:{...options,
seed}},()=>({text,taskFile}),output)}export{loop};
