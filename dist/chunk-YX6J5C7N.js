import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{inRepository,orOther,repositoryQuery}from"./chunk-G6QL37NH.js";import{BLOB,RUNS_FOLDER,STATE_BRANCH,UnreadableRun,archiveFolder,blobSchema,openRunFile}from"./chunk-PT4V34TH.js";import{
external_exports}from"./chunk-MUM2JBSR.js";var FOLDERS_PER_QUERY=50,NAMES=repositoryQuery("$at: String!","folder: object(expression: $at) { ... on Tree { entries { name } } }"),namesSchema=external_exports.object({folder:orOther(external_exports.
object({entries:external_exports.array(external_exports.object({name:external_exports.string()}))}))}),filesSchema=orOther(external_exports.object({entries:external_exports.array(external_exports.object(
{name:external_exports.string(),object:orOther(blobSchema)}))})),onStateBranch=path=>`refs/heads/${STATE_BRANCH}:${path}`;async function*runsIn(client,folders){let document=repositoryQuery(folders.map(
(_,index)=>`$f${index}: String!`).join(", "),folders.map((_,index)=>`f${index}: object(expression: $f${index}) { ... on Tree { entries { name object { ${BLOB} } } } }`).join(`
`)),variables=Object.fromEntries(folders.map((folder,index)=>[`f${index}`,onStateBranch(folder)])),trees=await client.query(inRepository(external_exports.record(external_exports.string(),filesSchema)),
document,variables);for(let[index,folder]of folders.entries())for(let{name,object}of trees[`f${index}`]?.entries??[])try{object&&name.endsWith(".json")&&(yield await openRunFile(client,`${folder}/${name}`,
object))}catch(error){if(!(error instanceof UnreadableRun))throw error;let damage=`\`${folder}/${name}\` on the branch \`${STATE_BRANCH}\` is damaged. That branch's history may hold a good copy.`;yield{
damage:error.isDamaged?damage:error.message}}}async function archivedIssues(client){let{folder}=await client.query(inRepository(namesSchema),NAMES,{at:onStateBranch("archive")});return(folder?.entries??
[]).map(({name})=>Number(name)).filter(Number.isInteger).sort((a,b)=>b-a)}function createArchive(client){return{async eachRun(visit){for await(let found of runsIn(client,[RUNS_FOLDER]))visit(found);let folders=(await archivedIssues(
client)).map(archiveFolder);for(let at=0;at<folders.length;at+=FOLDERS_PER_QUERY)for await(let found of runsIn(client,folders.slice(at,at+FOLDERS_PER_QUERY)))visit(found)}}}export{runsIn,archivedIssues,createArchive};
