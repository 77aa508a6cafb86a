import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{START_LABEL_PREFIX}from"./chunk-Y6NEOGHQ.js";import{CLAUDE_AGENTS_FOLDER,CONFIG_PATH,MANIFESTS,ROLES_FOLDER}from"./chunk-HWE32VY5.js";import{inRepository,loginSchema,namesSchema,nodesOf,
orOther,repositoryQuery,timeSchema}from"./chunk-AT3L7SJM.js";import{BLOB,LOOP_CLAIM_PATH,RUNS_FOLDER,STATE_BRANCH,UnreadableRun,blobSchema,openRunFile,readLoopClaim,textOfBlob}from"./chunk-CLWEBHZW.js";
import{LESSONS_FILE}from"./chunk-6O322ELF.js";import{BUILT_IN_FLOWS,COLUMNS,PROJECT_FIX,PROJECT_REFERENCE,boardSchema}from"./chunk-ZLP6JU3S.js";import{WORKFLOW_PATH,hasStatus}from"./chunk-YIALP7QO.js";
import{LastingFault}from"./chunk-AKDM2JDF.js";import{array,boolean,number,object,record,string}from"./chunk-R7LAYHVP.js";var Refused=class extends Error{},CLASSIC="a classic token with the `project` and `repo` scopes",FOR_USER=`A user's project needs the input \`project-token\`: ${CLASSIC}, of someone who may edit the p\
roject. An App or a fine-grained token cannot reach it.`,FOR_ORGANIZATION=`An organization's project needs an App that is installed there with write access to the organization's Projects and read acce\
ss to this repository's issues, or the input \`project-token\`: ${CLASSIC}, of someone who may edit the project, authorized for single sign-on if the organization uses it.`,NO_TOKEN=`The workflow's ow\
n token cannot reach Projects. Give the Action the input \`project-token\` (${CLASSIC}; a user's own project needs this), or \`app-id\` and \`app-private-key\`.`;function refusalIn(error){return error instanceof
Refused?error.message:hasStatus(error,401)?"the token is wrong, or has expired":error instanceof LastingFault&&!(error instanceof Unfit)?"GitHub refused the token":null}var Unfit=class extends LastingFault{};
async function withAccess(reference,use){try{return await use()}catch(error){let cause=refusalIn(error);if(cause===null)throw error;let kind=/\/(orgs|users)\//.exec(reference)?.[1],fixes=[kind!=="user\
s"&&FOR_ORGANIZATION,kind!=="orgs"&&FOR_USER].filter(Boolean);throw new LastingFault(`The board ${reference} cannot be used: ${cause}. ${fixes.join(" ")}`)}}var KINDS={Todo:{names:["todo","notstarted","backlog"],color:"GRAY",description:"Not started"},"In Progress":{names:["inprogress","doing","wip"],color:"YELLOW",description:"Being worked on"},"In Revie\
w":{names:["inreview","review","codereview","underreview","needsreview"],color:"BLUE",description:"Being checked or reviewed"},"Needs Human":{names:["needshuman","needsinput","blocked"],color:"RED",description:"\
Waiting for a person"},Done:{names:["done","completed","complete","finished"],color:"PURPLE",description:"Finished"}},plain=name=>name.toLowerCase().replace(/:[\w+-]+:|[^\p{L}\p{N}]/gu,"");function optionFor(column,options){
return KINDS[column].names.flatMap(name=>options.filter(option=>plain(option.name)===name))[0]}function presentOption(board,column,options){return options.find(({id})=>id===board.options[column].id)??
optionFor(column,options)}function withAllColumns(options){let all=[...options],next=all.length;for(let column of COLUMNS.toReversed()){let found=optionFor(column,all),{color,description}=KINDS[column];
found?next=all.indexOf(found):all.splice(next,0,{name:column,color,description})}return all}var MUTATIONS_PER_REQUEST=20,UNSEEN="it does not exist, or the token may not see it",CAUSES={FORBIDDEN:"the token lacks a permission",INSUFFICIENT_SCOPES:"the token lacks a scope",NOT_FOUND:UNSEEN};function refuse({
type,path},otherwise){let cause=CAUSES[type];throw cause?new Refused(path?.[0]==="repository"?"the token may not read this repository's issues":cause):otherwise}function isAboutOneCard({type,path}){return type===
"NOT_FOUND"&&path?.[0]==="nodes"?!0:(type==="NOT_FOUND"||type==="FORBIDDEN")&&path?.includes("content")}async function read(client,schema,{parameters,fields},variables){let document=repositoryQuery(parameters,
"issues(first: 1) { totalCount }",fields),{data,failure}=await client.tryQuery(document,{...client.repo,...variables}),problem=failure?.errors?.find(one=>!isAboutOneCard(one));return problem&&refuse(problem,
failure),schema.parse(data)}async function change(client,mutations){let outcomes=[];for(let start=0;start<mutations.length;start+=MUTATIONS_PER_REQUEST){let batch=mutations.slice(start,start+MUTATIONS_PER_REQUEST),
{data,failure}=await client.tryMutations(batch),problems=failure?.errors??[],general=problems.find(({type,path})=>!path||!["NOT_FOUND","UNPROCESSABLE","VALIDATION"].includes(type));general&&refuse(general,
failure);for(let index of batch.keys()){let problem=problems.find(({path})=>path[0]===`m${index}`);outcomes.push({payload:data?.[`m${index}`],rejected:problem?.message??null,isGone:problem?.type==="NO\
T_FOUND"})}}return outcomes}var PROJECT=`id url closed
  status: field(name: "Status") { ... on ProjectV2SingleSelectField { id options { id name color description } } }`,projectById=(more="")=>`project: node(id: $project) { ... on ProjectV2 { ${PROJECT} ${more}\
 } }`,optionSchema=object({id:string(),name:string(),color:string(),description:string()}),projectSchema=object({id:string(),url:string(),closed:boolean(),status:object({id:string(),options:array(optionSchema)})});
function foundSchema(schema){return orOther(schema).transform(project=>{if(!project)throw new Refused(UNSEEN);if(project.closed)throw new Unfit(`The board ${project.url} is closed. Reopen it in the pr\
oject's settings.`);return project})}var OUR_FIELDS=[{key:"attemptField",name:"Attempt",dataType:"NUMBER"},{key:"agentField",name:"Agent",dataType:"TEXT"},{key:"costField",name:"Cost",dataType:"NUMBER"}],ROUNDS=3,FIELDS=`fields(first: 10\
0) { nodes {
  ... on ProjectV2FieldCommon { id name dataType } ... on ProjectV2Field { isIssueField }
} }`,fieldSchema=object({id:string(),name:string(),dataType:string(),isIssueField:boolean().optional()}),layoutSchema=foundSchema(projectSchema.extend({fields:nodesOf(fieldSchema)}));async function openBoard(client,reference){
let layout=await readLayout(client,reference),rejection=null;for(let round=0;;round++){let missing=missingFrom(layout);if(missing.length===0)return boardOf(layout);if(round===ROUNDS)throw new Unfit(`T\
he board ${layout.url} did not take Orchestrate's fields${rejection?` (${rejection})`:""}. In its settings, add the Status options ${COLUMNS.join(", ")}, the number fields Attempt and Cost, and the te\
xt field Agent.`);rejection=(await change(client,missing)).find(({rejected})=>rejected)?.rejected??null,layout=await readLayout(client,layout.id)}}async function readLayout(client,reference){if(!PROJECT_REFERENCE.
test(reference))throw new Unfit(`That does not name a project. ${PROJECT_FIX}`);let found=object({project:layoutSchema}).transform(({project})=>project),[,kind,login,number2]=/\/(orgs|users)\/([^/]+)\/projects\/(\d+)/.
exec(reference)??[];if(!kind)return read(client,found,{parameters:"$project: ID!",fields:projectById(FIELDS)},{project:reference});let query={parameters:"$login: String!, $number: Int!",fields:`holder\
: ${kind==="orgs"?"organization":"user"}(login: $login) { project: projectV2(number: $number) { ${PROJECT} ${FIELDS} } }`};return(await read(client,object({holder:found}),query,{login,number:Number(number2)})).
holder}function setOptions({status},singleSelectOptions){return{name:"updateProjectV2Field",input:{fieldId:status.id,singleSelectOptions},selection:"clientMutationId"}}var fieldNamed=({fields},name)=>fields.
find(field=>field.name.toLowerCase()===name.toLowerCase());function missingFrom(layout){let options=withAllColumns(layout.status.options),fields=OUR_FIELDS.filter(({name})=>!fieldNamed(layout,name)).map(
({name,dataType})=>({name:"createProjectV2Field",input:{projectId:layout.id,name,dataType},selection:"clientMutationId"}));return options.length>layout.status.options.length?[setOptions(layout,options),
...fields]:fields}function boardOf(layout){let{id,url,status}=layout,fields=OUR_FIELDS.map(({key,name,dataType})=>{let field=fieldNamed(layout,name);return[key,field?.dataType===dataType&&!field.isIssueField?
field.id:null]}),options=Object.fromEntries(COLUMNS.map(column=>[column,optionFor(column,status.options)]));return boardSchema.parse({id,url,statusField:status.id,options,...Object.fromEntries(fields)})}var PER_QUERY=50,FOLDER=repositoryQuery("$at: String!","folder: object(expression: $at) { ... on Tree { entries { name type } } }"),folderSchema=object({folder:orOther(object({entries:array(object({name:string(),
type:string()}))}))});function filesAt(client,commit){async function read2(all){let paths=all.slice(0,PER_QUERY);if(paths.length===0)return[];let document=repositoryQuery(paths.map((_,index)=>`$f${index}\
: String!`).join(", "),paths.map((_,index)=>`f${index}: object(expression: $f${index}) { ${BLOB} }`).join(`
`)),variables=Object.fromEntries(paths.map((path,index)=>[`f${index}`,`${commit}:${path}`])),blobs=await client.query(inRepository(record(string(),orOther(blobSchema))),document,variables),files=[];for(let[
index,path]of paths.entries()){let blob=blobs[`f${index}`];blob&&files.push({path,text:await textOfBlob(client,blob)})}return[...files,...await read2(all.slice(PER_QUERY))]}async function list(path){let{
folder}=await client.query(inRepository(folderSchema),FOLDER,{at:`${commit}:${path}`});return(folder?.entries??[]).filter(({type})=>type==="blob").map(({name})=>`${path}/${name}`)}return{read:read2,list}}var CONFIG_PATHS=[CONFIG_PATH,CONFIG_PATH.replace(/yml$/,"yaml")],LABELLED=`number state labels(first: 100) { nodes { name } }
  timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { id createdAt actor { login } label { name } } }
  }`,LABELLED_PAGE=`issues(first: 50, after: $after, states: [OPEN], labels: $labels) {
  pageInfo { hasNextPage endCursor } nodes { ${LABELLED} }
}`,NAMES="... on Tree { entries { name } }",FILES=`... on Tree { entries { name object { ${BLOB} } } }`,SURVEY=repositoryQuery("$labels: [String!], $after: String, $thread: Int!, $hasThread: Boolean!",
`defaultBranchRef { name target { oid } }
  loopClaim: object(expression: "refs/heads/${STATE_BRANCH}:${LOOP_CLAIM_PATH}") { ${BLOB} }
  lessons: object(expression: "refs/heads/${STATE_BRANCH}:${LESSONS_FILE}") { ${BLOB} }
  workflow: object(expression: "HEAD:${WORKFLOW_PATH}") { ${BLOB} }
  runs: object(expression: "refs/heads/${STATE_BRANCH}:${RUNS_FOLDER}") { ${FILES} }
  roles: object(expression: "HEAD:${ROLES_FOLDER}") { ${FILES} }
  claudeAgents: object(expression: "HEAD:${CLAUDE_AGENTS_FOLDER}") { ${FILES} }
  yml: object(expression: "HEAD:${CONFIG_PATHS[0]}") { ${BLOB} }
  yaml: object(expression: "HEAD:${CONFIG_PATHS[1]}") { ${BLOB} }
  manifest: object(expression: "HEAD:package.json") { ${BLOB} }
  ${MANIFESTS.map((name,index)=>`manifest${index}: object(expression: "HEAD:${name}") { ${BLOB} }`).join(`
`)}
  topLevel: object(expression: "HEAD:") { ${NAMES} }
  tests: object(expression: "HEAD:tests") { ${NAMES} }
  test: object(expression: "HEAD:test") { ${NAMES} }
  workflows: object(expression: "HEAD:.github/workflows") { ${NAMES} }
  hinted: issueOrPullRequest(number: $thread) @include(if: $hasThread) { ... on Issue { ${LABELLED} } }
  ${LABELLED_PAGE}`),MORE_LABELLED=repositoryQuery("$labels: [String!], $after: String",LABELLED_PAGE),labelledSchema=object({number:number(),state:string(),labels:namesSchema,timelineItems:nodesOf(object(
{id:string(),createdAt:timeSchema,actor:loginSchema,label:object({name:string()})}))}),pageSchema=object({issues:object({pageInfo:object({hasNextPage:boolean(),endCursor:string().nullable()}),nodes:array(
labelledSchema.nullable())})}),folderSchema2=orOther(object({entries:array(object({name:string()}))})).transform(tree=>tree?.entries.map(({name})=>name)??[]),filesSchema=orOther(object({entries:array(
object({name:string(),object:orOther(blobSchema)}))})).transform(tree=>tree?.entries.flatMap(({name,object:object2})=>object2?[{name,object:object2}]:[])??[]),surveySchema=pageSchema.extend({defaultBranchRef:object(
{name:string(),target:object({oid:string()})}).nullable(),loopClaim:orOther(blobSchema),lessons:orOther(blobSchema),workflow:orOther(blobSchema),runs:filesSchema,roles:filesSchema,claudeAgents:filesSchema,
yml:orOther(blobSchema),yaml:orOther(blobSchema),manifest:orOther(blobSchema),topLevel:folderSchema2,tests:folderSchema2,test:folderSchema2,workflows:folderSchema2,hinted:orOther(labelledSchema).optional()}),
manifestsSchema=object(Object.fromEntries(MANIFESTS.map((_,index)=>[`manifest${index}`,orOther(blobSchema)])));async function survey(client,thread){let labels=labelsOf([...BUILT_IN_FLOWS.keys()]),data=await client.
query(inRepository(surveySchema.loose()),SURVEY,{labels,thread:thread??0,hasThread:thread!==null}),labelled=await allPages(client,labels,data),byNumber=new Map([...labelled,data.hinted].flatMap(issue=>issue?
[[issue.number,issue]]:[])),runs=[],unreadable=[];for(let{name,object:object2}of data.runs)if(/^[1-9]\d{0,8}\.json$/.test(name))try{runs.push(await openRunFile(client,`${RUNS_FOLDER}/${name}`,object2))}catch(error){
if(!(error instanceof UnreadableRun))throw error;unreadable.push({issue:Number.parseInt(name,10),why:error.message,damaged:error.isDamaged?object2.oid:null})}let configs=[data.yml,data.yaml].flatMap((blob,index)=>blob?
[{path:CONFIG_PATHS[index]??CONFIG_PATH,text:wholeText(blob)}]:[]),roleFiles=Object.entries({[CLAUDE_AGENTS_FOLDER]:data.claudeAgents,[ROLES_FOLDER]:data.roles}).flatMap(([folder,files])=>files.map(({
name,object:object2})=>({path:`${folder}/${name}`,text:wholeText(object2)}))),blobs=manifestsSchema.parse(data),manifests=Object.fromEntries(MANIFESTS.map((name,index)=>[name,blobs[`manifest${index}`]?.
text??null]));return{defaultBranch:data.defaultBranchRef?.name??"",head:data.defaultBranchRef?.target.oid??"",loopClaim:data.loopClaim&&{claim:readLoopClaim(data.loopClaim.text),version:data.loopClaim.
oid},controlsItself:/^[^#\n]*\bmode:\s*["']?control\b/m.test(data.workflow?.text??""),runs,unreadable,lessons:data.lessons?.text??"",labels:[...byNumber.values()].flatMap(startLabels),sources:{configs,
packageJson:data.manifest?.text??null,manifests,topLevel:data.topLevel,inTests:[...data.tests,...data.test],roleFiles,unfit:unfitness(data.defaultBranchRef?.name)},hasOwnCi:data.workflows.length>1}}function unfitness(defaultBranch){
if(defaultBranch===void 0)return"This repository has no commits yet, so there is nothing to start from. Push a first commit.";if(defaultBranch===STATE_BRANCH)return`The default branch is \`${STATE_BRANCH}\
\`, where Orchestrate keeps its state. Make another branch the default.`}async function labelsOfFlows(client,flows){let labels=labelsOf(flows),first=await client.query(inRepository(pageSchema),MORE_LABELLED,
{labels});return(await allPages(client,labels,first)).flatMap(startLabels)}function labelsOf(flows){return flows.map(flow=>`${START_LABEL_PREFIX}${flow}`)}function wholeText({text,isTruncated}){return isTruncated?
null:text}async function allPages(client,labels,{issues}){let found=issues.nodes.filter(issue=>issue!==null);if(!issues.pageInfo.hasNextPage)return found;let next=await client.query(inRepository(pageSchema),
MORE_LABELLED,{labels,after:issues.pageInfo.endCursor});return[...found,...await allPages(client,labels,next)]}function startLabels({number:number2,state,labels,timelineItems}){return labels.flatMap(label=>{
let event=timelineItems.findLast(item=>item.label.name===label);return state!=="OPEN"||!label.toLowerCase().startsWith(START_LABEL_PREFIX)||!event?.actor?[]:[{id:`label-${event.id.replace(/[^\w-]/g,"")}`,
issue:number2,label,by:event.actor,at:event.createdAt}]})}export{NO_TOKEN,refusalIn,Unfit,withAccess,optionFor,presentOption,withAllColumns,MUTATIONS_PER_REQUEST,read,change,projectById,projectSchema,foundSchema,openBoard,readLayout,setOptions,filesAt,survey,
labelsOfFlows};
