import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{EXIT}from"./chunk-GCCNLABK.js";import{Consent,asksOf}from"./chunk-WZC3OQFI.js";import"./chunk-UHKJDA6K.js";import"./chunk-EDQRPBCL.js";import"./chunk-KPVOPPPT.js";
import{readLocalProject}from"./chunk-E5TVIB63.js";import{findPlace}from"./chunk-A342MOOI.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";import"./chunk-OH4IDDEB.js";
import{Refusal,accepted}from"./chunk-T6NYN2FG.js";import"./chunk-WYY47DV2.js";import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";import{findFlow,settingsFor}from"./chunk-APH5KDV2.js";
import{CONFIG_PATH}from"./chunk-HJDIQKDP.js";import"./chunk-OIU5K43R.js";import"./chunk-P2EFQYW6.js";import"./chunk-AALZ5ZBD.js";import"./chunk-2B7XL2M5.js";import"./chunk-JVESH5OW.js";
import"./chunk-H6TTUNKX.js";import"./chunk-O3S7MRPG.js";import"./chunk-U3PE446L.js";import"./chunk-VMGHMO5X.js";import"./chunk-6YV5JF66.js";import"./chunk-C6OWCQOV.js";
import"./chunk-TUTHSF6Y.js";import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";async function allow(named,{revoke},output){let place=await findPlace(process.cwd()),consent=new Consent(place),asks=revoke?[]:readAsks(place),known=revoke?consent.grants:asks.map(({grant})=>grant),unknown=named.
find(grant=>!known.includes(grant));if(unknown!==void 0){let fault=revoke?`${unknown} is not allowed here`:`${CONFIG_PATH} does not ask for ${unknown}`;throw new Refusal(`${fault}, so nothing was chan\
ged. \`orchestrate allow\` gives the list.`)}revoke?consent.save(named.length>0?known.filter(grant=>!named.includes(grant)):[]):named.length>0&&consent.save([...consent.grants,...named]);let allowed=consent.
grants,asked=asks.filter(({grant})=>!allowed.includes(grant)),lines=[allowed.length>0?`Allowed for this repository, in ${consent.file}:`:"Nothing is allowed for this repository.",...allowed.map(grant=>`\
  ${grant}`),...asked.length>0?["Its config asks for these. Name those that you allow:"]:[],...asked.map(({grant,effect,isOptional})=>`  ${grant}  (${isOptional?"optional: ":""}${effect})`)];return output.
answer(()=>({allowed,asked}),()=>lines.join(`
`)),EXIT.done}function readAsks(place){let project=accepted(readLocalProject(place));return asksOf(accepted(settingsFor(project,accepted(findFlow(project,null,null)))).settings.work)}export{allow};
