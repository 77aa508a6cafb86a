import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{checkTaskFile,startOrResume}from"./chunk-MMQWEY6D.js";import"./chunk-PEZEXHQJ.js";import"./chunk-D4C2TT6T.js";import"./chunk-WTJ7I453.js";import"./chunk-XURU2SUE.js";
import{takeRunNumber}from"./chunk-QBNSRVA5.js";import"./chunk-2PBUEVJQ.js";import{fromRoot,optionWords,startCommandOf,understood}from"./chunk-2OSDJB2Q.js";import"./chunk-EFUQWKPD.js";
import"./chunk-TLDNF67V.js";import"./chunk-ZN6NU7DX.js";import"./chunk-KRW3Z3M4.js";import"./chunk-BM3ALUNO.js";import"./chunk-YHDOHUZB.js";import"./chunk-E4CVJ2ZK.js";
import"./chunk-GCCNLABK.js";import{openSite}from"./chunk-CDYMKPBX.js";import"./chunk-ZNX7E3AE.js";import"./chunk-YEAAMPSY.js";import"./chunk-7QT5RENP.js";import"./chunk-3SI43H3L.js";
import"./chunk-CPS45RSP.js";import"./chunk-EDQRPBCL.js";import"./chunk-KPVOPPPT.js";import"./chunk-OT6EQ4S6.js";import{findBase,findPlace}from"./chunk-3MKGUD65.js";import{
isFile}from"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";import"./chunk-OH4IDDEB.js";import{Refusal,accepted}from"./chunk-T6NYN2FG.js";import"./chunk-VWHA4AR2.js";import"./chunk-WYY47DV2.js";
import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";import"./chunk-AXP2QVLX.js";import"./chunk-BBW6AUUT.js";import"./chunk-VXZJMFOB.js";import"./chunk-JCR6ILFN.js";
import"./chunk-SCGWN2C5.js";import"./chunk-AG7DPHTD.js";import"./chunk-M7DSAGWC.js";import"./chunk-GYTHSDRH.js";import"./chunk-E3JS6EPV.js";import"./chunk-KC5WGXMU.js";
import"./chunk-WAK3EPSH.js";import"./chunk-QNMS4ZTN.js";import"./chunk-66ZTQFD2.js";import"./chunk-42F5PLKT.js";import"./chunk-KO7VM3OB.js";import"./chunk-PXPEKI7W.js";
import"./chunk-FAFI4ECB.js";import"./chunk-5Q6CFBGZ.js";import"./chunk-33NMJDVI.js";import"./chunk-T4KC6BA3.js";import"./chunk-WN64NXL5.js";import"./chunk-Y6NEOGHQ.js";
import"./chunk-HWE32VY5.js";import"./chunk-2B7XL2M5.js";import"./chunk-6CSTFMF2.js";import"./chunk-QKVZADMS.js";import"./chunk-JVESH5OW.js";import"./chunk-H6TTUNKX.js";
import"./chunk-YELRA2LB.js";import"./chunk-6O322ELF.js";import"./chunk-JYQS33FJ.js";import"./chunk-HX7ZTBW4.js";import"./chunk-RLOYPFJF.js";import"./chunk-2ODX37JR.js";
import"./chunk-FRLUZFOJ.js";import{NO_LOCAL_BOARD}from"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";import"./chunk-WULXJPEX.js";import"./chunk-FYEUBYNC.js";import"./chunk-3R3SFLH7.js";
import"./chunk-XZKVMXSO.js";import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import"./chunk-S5V7V5JU.js";import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";
import"./chunk-AKDM2JDF.js";import"./chunk-R7LAYHVP.js";import"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";import{resolve}from"node:path";async function loop(args,{run,repo,seed,...options},output){let{number,rest}=takeRunNumber(args,run,repo!==void 0),text=rest.join(" ").trim(),comment=`${["loop",...optionWords(options)].join(" ")}
${text}`.trim(),command=understood([comment]);if(command.name!=="start"||!command.loop)throw new Error("The options were not read as a loop.");if(repo!==void 0){if(number===null)throw new Refusal(`Nam\
e the issue to loop on, as in \`orchestrate loop --repo ${repo} 12\`.`);if(seed)throw new Refusal("A run on GitHub cannot see your files. Leave out `--seed`.");return(await import("./steer-VBMCVQMY.js")).
startOnGitHub(repo,number,comment,output)}if(number!==null)throw new Refusal("`--run` goes with `--repo`. The same command resumes a local loop.");if(command.project||options.checkGithub&&command.loop.
checksGithub)throw new Refusal(NO_LOCAL_BOARD);if(isFile(text)||/^[!-~]+$/.test(text))throw new Refusal(`Give a file as \`--task-file ${text}\`. If you meant a request, say it in a few more words.`);let place=await findPlace(
process.cwd()),[base,site]=await Promise.all([findBase(place,options.base??"HEAD"),openSite(place)]),named=options.taskFile?fromRoot(place,resolve(options.taskFile)):accepted(site.project).config.loop?.
taskFile,taskFile=command.loop.checksTasks&&named||null;if(!taskFile&&!text)throw new Refusal("A local loop has no board, so it needs `--task-file PATH`, or words that say what to do.");taskFile&&output.
say(await checkTaskFile({...site,base},taskFile)??"");let start={...startCommandOf(options),loop:{...command.loop,taskFile,checksGithub:!1}};return startOrResume({site,base,command:start,options:{...options,
seed}},()=>({text,taskFile}),output)}export{loop};
