import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Unfit,change,openBoard,optionFor,readLayout,refusalIn,setOptions,withAllColumns}from"./chunk-A3ESROIV.js";import{inRepository,repositoryQuery}from"./chunk-AT3L7SJM.js";import{LastingFault}from"./chunk-AKDM2JDF.js";
import{object,string}from"./chunk-R7LAYHVP.js";import{messageOf}from"./chunk-MAOZV7DB.js";var READY={name:"Ready",color:"GREEN",description:"The loop may take this"},repositorySchema=inRepository(object({id:string(),owner:object({id:string()})})),createdSchema=object({projectV2:object({id:string(),
url:string()})});async function createBoard(client,{owner,repo,title}){let repository=await client.query(repositorySchema,repositoryQuery("","id owner { id }"),{owner,repo}),input={ownerId:repository.
owner.id,repositoryId:repository.id,title},created=await changeOne(client,{name:"createProjectV2",input,selection:"projectV2 { id url }"}).catch(error=>{let cause=refusalIn(error);throw cause===null?error:
new LastingFault(`The board could not be created: ${cause}. It takes a classic token with the \`project\` and \`repo\` scopes (\`gh auth refresh -s project\` adds the first), of someone who may create proje\
cts for ${owner}.`)}),{id,url}=createdSchema.parse(created).projectV2;try{await furnish(client,id)}catch(error){throw new LastingFault(`The board ${url} was created, but not finished (${refusalIn(error)??
messageOf(error)}). Set \`project:\` to that address, and the first run adds its fields. Add a board view, and the Status option Ready for the loop, by hand.`)}return url}async function furnish(client,projectId){
let layout=await readLayout(client,projectId),options=withAllColumns(layout.status.options),afterTodo=options.findIndex(option=>optionFor("Todo",[option]))+1;await changeOne(client,setOptions(layout,options.
toSpliced(afterTodo,0,READY)));let board=await openBoard(client,projectId),visibleFieldIds=[...layout.fields.filter(({dataType})=>["TITLE","ASSIGNEES"].includes(dataType)).map(({id})=>id),board.statusField,
board.attemptField,board.agentField,board.costField].filter(Boolean);await changeOne(client,{name:"createProjectV2View",input:{projectId,name:"Board",layout:"BOARD_LAYOUT",configuration:{visibleFieldIds}},
selection:"clientMutationId"})}async function changeOne(client,mutation){let[outcome]=await change(client,[mutation]);if(outcome?.rejected!==null)throw new Unfit(`GitHub turned the board down: ${outcome?.
rejected}`);return outcome.payload}export{createBoard};
