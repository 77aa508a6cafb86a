import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{EXIT}from"./chunk-GCCNLABK.js";import{Consent,asksOf}from"./chunk-YEAAMPSY.js";import"./chunk-3SI43H3L.js";import"./chunk-EDQRPBCL.js";import"./chunk-KPVOPPPT.js";
import{readLocalProject}from"./chunk-OT6EQ4S6.js";import{findPlace}from"./chunk-3MKGUD65.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";import"./chunk-OH4IDDEB.js";
import{Refusal,accepted}from"./chunk-T6NYN2FG.js";import"./chunk-WYY47DV2.js";import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";import{findFlow,settingsFor}from"./chunk-WN64NXL5.js";
import"./chunk-Y6NEOGHQ.js";import{CONFIG_PATH}from"./chunk-HWE32VY5.js";import"./chunk-2B7XL2M5.js";import"./chunk-QKVZADMS.js";import"./chunk-JVESH5OW.js";import"./chunk-H6TTUNKX.js";
import"./chunk-YELRA2LB.js";import"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";import"./chunk-WULXJPEX.js";import"./chunk-FYEUBYNC.js";import"./chunk-3R3SFLH7.js";
import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";import"./chunk-R7LAYHVP.js";import"./chunk-5EDSCTC2.js";async function allow(named,{revoke},output){let place=await findPlace(process.cwd()),consent=new Consent(place),asks=revoke?[]:readAsks(place),known=revoke?consent.grants:asks.map(({grant})=>grant),unknown=named.
find(grant=>!known.includes(grant));if(unknown!==void 0){let fault=revoke?`${unknown} is not allowed here`:`${CONFIG_PATH} does not ask for ${unknown}`;throw new Refusal(`${fault}, so nothing was chan\
ged. \`orchestrate allow\` gives the list.`)}revoke?consent.save(named.length>0?known.filter(grant=>!named.includes(grant)):[]):named.length>0&&consent.save([...consent.grants,...named]);let allowed=consent.
grants,asked=asks.filter(({grant})=>!allowed.includes(grant)),lines=[allowed.length>0?`Allowed for this repository, in ${consent.file}:`:"Nothing is allowed for this repository.",...allowed.map(grant=>`\
  ${grant}`),...asked.length>0?["Its config asks for these. Name those that you allow:"]:[],...asked.map(({grant,effect,isOptional})=>`  ${grant}  (${isOptional?"optional: ":""}${effect})`)];return output.
answer(()=>({allowed,asked}),()=>lines.join(`
`)),EXIT.done}function readAsks(place){let project=accepted(readLocalProject(place));return asksOf(accepted(settingsFor(project,accepted(findFlow(project,null,null)))).settings.work)}export{allow};
