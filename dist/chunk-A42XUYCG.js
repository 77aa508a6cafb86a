import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{BRANCH_PREFIX,startRun}from"./chunk-HTNSOV5L.js";import{advance,completeFacts,readBoxes,readyCards}from"./chunk-QPV46PSO.js";import{isAboutLessons,obeyLessons}from"./chunk-ARYXLEYK.js";
import{HELP,NEEDS_CI,NO_RUN,faultNotice,restoredNotice}from"./chunk-YIISAKKP.js";import{reportFigures}from"./chunk-WZAOSLOJ.js";import{excerpt}from"./chunk-6USE4IVL.js";import{GATE_CONTEXT,
LOOP_ISSUE,issueOfJob}from"./chunk-7JVIG4OY.js";import{marker,topicOf}from"./chunk-ZWHWP35T.js";import{createArchive,inRepository,loginSchema,namesSchema,nodesOf,orOther,repositoryQuery,threadSchema,
timeSchema}from"./chunk-ZJO4M57E.js";import{BLOB,LOOP_CLAIM_PATH,RUNS_FOLDER,STATE_BRANCH,UnreadableRun,archiveFolder,blobSchema,createCommits,createStore,openRunFile,readLoopClaim,readRun,runPath,
textOfBlob,unlessDamaged}from"./chunk-JEHLRRHD.js";import{LESSONS_FILE,usedLessons}from"./chunk-NVARHNYO.js";import{page,prose}from"./chunk-5QMTNZAK.js";import{isFinished,isNamed,ownsThread,
taskBranch}from"./chunk-BLICTSLA.js";import{BUILT_IN_FLOWS,CLAUDE_AGENTS_FOLDER,COLUMNS,CONFIG_PATH,MANIFESTS,PLAIN_START,PROJECT_FIX,PROJECT_REFERENCE,ROLES_FOLDER,START_LABEL_PREFIX,boardSchema,
findCommand,labelCommand,readProject,untakenBoxes,utcDay}from"./chunk-QWAICUCS.js";import{RESULT_ARTIFACT,RESULT_FILE,RESULT_LIMITS,resultSchema,unstartedSchema}from"./chunk-PQNVFTKE.js";import{
hasStatus,unless}from"./chunk-5VEYDOYI.js";import{LastingFault,RateLimited}from"./chunk-AKDM2JDF.js";import{external_exports}from"./chunk-MUM2JBSR.js";import{messageOf}from"./chunk-V2TQENVN.js";var OURS=new RegExp(`^(?:refs/heads/)?${BRANCH_PREFIX}(\\d{1,9})(?:\\.\\d+)?(-.+)?$`);function readBranch(name){let[,issue,task]=OURS.exec(name)??[];return issue?{issue:Number(issue),isIntegration:!task}:
null}var NO_WRITE_ACCESS="Only someone with write access can start a run, so the label was removed and nothing started.";async function readOrders({reader},sources){let{comments,labels,runs}=sources,done=new Set(
[...runs.flatMap(run=>run.handled),...comments.filter(comment=>comment.fromBot).map(comment=>topicOf(comment.body))]),orders=[],refusedLabels=[];for(let{id,issue,label,by,at}of labels){if(runs.some(run=>run.
handled.includes(id)))continue;let order={id,by,at,thread:issue,source:{label}};await reader.canWrite(by)?orders.push({...order,command:labelCommand(label,sources.flows)}):refusedLabels.push({...order,
command:{name:"mistake",message:NO_WRITE_ACCESS}})}for(let comment of comments){let{thread,by,at,body}=comment,id=`comment-${comment.id}`;if(comment.fromBot||comment.edited||done.has(id)||!/\/orchestrate/i.
test(body))continue;let isNew=!comment.acknowledged||comment.id===sources.hintedComment;if(!runs.some(run=>ownsThread(run,thread))&&!(isNew&&sources.concerns(thread)))continue;let command=await reader.
canWrite(by)&&findCommand(body,sources.flows??[...BUILT_IN_FLOWS.keys()]);command&&orders.push({id,by,at,thread,source:{comment:comment.id},command})}return{orders:orders.sort((a,b)=>a.at-b.at),refusedLabels}}import{createHash}from"node:crypto";async function earlierLoop({reader,clock},{loopClaim}){let issue=loopClaim?.claim.issue,facts=issue?await reader.issueFacts(issue,null):null,last=facts?.lastLoop??null,today=utcDay(clock.now()),unmerged=last?.
landed&&facts?.unmerged?.landed===last.landed?facts.unmerged:null,isWorkKept=unmerged!==null||last?.end?.how==="merged",done=(last?.tasks??[]).filter(({status,dropped})=>status==="done"?isWorkKept:status===
"skipped"&&!dropped);return{spentTodayUsd:last?.loop?.day.date===today?last.spend.usd-last.loop.day.fromUsd:0,cancelledToday:last?.end?.how==="cancelled"&&utcDay(last.end.at)===today,unmerged,boxesDone:[
...last?.loop?.boxesDone??[],...done.flatMap(({box})=>box??[])]}}async function receive(ports,order,project,survey2,loop){let{command}=order;if(command.name==="report")return await answer(ports,order,page("No run is under way here.",await reportFigures(ports.archive))),
null;if(command.name!=="start"){let answers=command.name==="help"?HELP:"problem"in project?faultNotice(project.problem):NO_RUN;return await answer(ports,order,command.name==="mistake"?prose(command.message):
answers),null}let facts=await ports.reader.issueFacts(order.thread,command.base);if(facts.handled.includes(order.id)||order.at<facts.lastStartAt)return null;if(command.loop&&loop)return await answer(ports,
order,`A loop is under way on #${loop.issue.number}, and two would take the same work. Merge or cancel that one first.`),null;let complete=await completeFacts(ports.reader,order,command,facts);if(command.
loop){let{spentTodayUsd,boxesDone,unmerged}=await earlierLoop(ports,survey2),isCarried=!unmerged||unmerged.landed===facts.unmerged?.landed;complete.loop={scheduled:!1,spentTodayUsd,boxesDone:isCarried?
boxesDone:[]}}let started=startRun(order,command,complete,project);if(!("refusal"in started)){let{claim={by:"",until:0,serial:0},version=null}=survey2.loopClaim??{};return command.loop&&survey2.loopClaim?.
claim.issue!==order.thread&&await ports.store.saveLoopClaim({...claim,issue:order.thread},version),started}return started.mendable&&"label"in order.source?await nameFault(ports,order.thread,started.refusal):
await answer(ports,order,prose(started.refusal)),null}async function answer({issues},{id,thread,source},text){let isLabel="label"in source;!isLabel&&!await issues.acknowledge(source.comment)||(await issues.
ensureComment(thread,`${marker(id)}
${text}`,isLabel),isLabel&&await issues.removeLabel(thread,source.label))}async function nameFault({issues},thread,fault){let topic=`fault.${createHash("sha256").update(fault).digest("hex").slice(0,12)}`;
await issues.ensureComment(thread,`${marker(topic)}
${faultNotice(fault)}`,!0)}async function restoreRuns(ports,{unreadable},hinted){let restored=!1;for(let{issue,why,damaged}of unreadable)try{let commit=damaged&&await ports.store.restore(issue,damaged);restored||=!!commit,commit?
await ports.issues.ensureComment(issue,`${marker(`restored.${commit}`)}
${restoredNotice(commit)}`,!0):(hinted===null||hinted===issue)&&await nameFault(ports,issue,why)}catch(error){if(error instanceof RateLimited)throw error;ports.log.error(`The state of #${issue} cannot\
 be opened or restored: ${messageOf(error)}`)}return restored}var CLAIM_MS=5*6e4;async function startScheduledLoop(ports,survey2,project,me){let{reader,store,issues,clock}=ports,{loop}=project.config,{claim,version=null}=survey2.loopClaim??{};if(!loop||claim&&claim.
by!==me&&claim.until>clock.now())return null;let boxes=await openBoxes(ports,survey2.head,loop),hasCards=await hasReadyCards(ports,project.config);if(!hasCards&&boxes.length===0)return null;let now=clock.
now(),earlier=await earlierLoop(ports,survey2),boxesDone=boxes.filter(key=>earlier.boxesDone.includes(key));if(earlier.cancelledToday||!hasCards&&boxesDone.length===boxes.length)return null;let mine={
by:me,until:now+CLAIM_MS,serial:(claim?.serial??0)+1,issue:claim?.issue??null},saved=await store.saveLoopClaim(mine,version);if(!saved)return null;let{number}=await issues.ensureIssue(LOOP_ISSUE);if(number!==
mine.issue&&!await store.saveLoopClaim({...mine,issue:number},saved.version))return null;let command={...PLAIN_START,loop:{maxIterations:null,promise:null,taskFile:null,checksTasks:!0,checksGithub:!0}},
by=loop.notify?.replace(/^@/,"")??"",order={id:`loop-${mine.serial}`,by,at:now,thread:number,source:{label:""},command},facts=await completeFacts(reader,order,command,await reader.issueFacts(number,null)),
carried={unmerged:earlier.unmerged,loop:{scheduled:!0,spentTodayUsd:earlier.spentTodayUsd,boxesDone}},started=startRun(order,command,{...facts,...carried,editedByOutsider:!1},project);return"refusal"in
started?(await nameFault(ports,number,started.refusal),null):started}async function openBoxes({reader,log},head,{taskFile}){let reading=taskFile?await readBoxes(reader,head,taskFile):{tasks:[]};return"\
tasks"in reading?untakenBoxes(reading.tasks,[]).map(({key})=>key):(log.error(reading.problem),[])}async function hasReadyCards({boards,reader,log},{project,loop}){if(!project||!loop)return!1;try{return(await readyCards(
reader,await boards.undone(await boards.open(project)),loop.column)).length>0}catch(error){if(!(error instanceof LastingFault))throw error;return log.error(error.message),!1}}var SWEEP_WINDOW_MS=12*36e5,MAX_SLEEP_MS=4*6e4,MAX_LIFE_MS=10*6e4,FIRST_POLL_MS=4e3,MAX_STUMBLES=5;async function control(ports,hint,me,{needsCi=!1}={}){let{clock}=ports,self={me,memories:new Map,leaveBy:null,
stumbles:0,needsCi},slept=0;for(;;){let pause;try{let wakeAt=await apart(ports,self,threadOf(hint),()=>look(ports,hint,self));if(wakeAt===null)return;pause=Math.min(wakeAt-clock.now(),FIRST_POLL_MS+slept*
2)}catch(error){if(!(error instanceof RateLimited))throw error;ports.log.info("Waiting for a rate limit to pass."),pause=error.until-clock.now()}if(slept>=MAX_SLEEP_MS||clock.now()>=(self.leaveBy??1/0))
return handOver(ports);pause=Math.max(1e3,Math.min(pause,MAX_SLEEP_MS)),await clock.sleep(pause),slept+=pause}}async function handOver({runners,log}){try{await runners.wakeController()}catch(error){if(!(error instanceof
RateLimited))throw error;log.info(`The rate limit lasts until ${new Date(error.until).toISOString()}. The next event or sweep after that goes on.`)}}async function look(ports,hint,self){let hinted=threadOf(
hint),survey2=await ports.reader.survey(hinted);await restoreRuns(ports,survey2,hinted)&&(survey2=await ports.reader.survey(hinted)),self.leaveBy??=ports.clock.now()+MAX_LIFE_MS;let concerns=thread=>hint.
kind==="sweep"||thread===hinted,runs=survey2.runs.filter(({run})=>hint.kind==="sweep"||hinted!==null&&ownsThread(run,hinted)),project=readProject(survey2.sources),isBarred=self.needsCi&&("problem"in project||
!project.config.ci);if(isBarred&&survey2.controlsItself)return null;let flows="problem"in project?null:[...project.flows.keys()],ownFlows=hint.kind==="sweep"?(flows??[]).filter(flow=>!BUILT_IN_FLOWS.has(
flow)):[],found=[...survey2.labels,...ownFlows.length>0?await ports.reader.labelsOfFlows(ownFlows):[]],labels=[...new Map(found.map(event=>[event.id,event])).values()].filter(event=>concerns(event.issue)),
commentsUntil=ports.clock.now(),since=Math.min(...runs.map(({run})=>run.commentsSince),...labels.filter(event=>!runs.some(({run})=>run.issue.number===event.issue)).map(event=>event.at),hint.kind==="sw\
eep"?commentsUntil-SWEEP_WINDOW_MS:1/0,hint.kind==="thread"&&hint.comment?hint.comment.at:1/0);if(since===1/0)return null;let inbox=await readOrders(ports,{comments:await ports.reader.commentsSince(since),
labels,runs:runs.map(({run})=>run),concerns,flows,hintedComment:hint.kind==="thread"?hint.comment?.id??null:null}),{lessons}=survey2;for(let order of inbox.orders.filter(isAboutLessons))lessons=await obeyLessons(
ports,order,lessons);inbox.orders=inbox.orders.filter(order=>!isAboutLessons(order));let pass={me:self.me,memories:self.memories,leaveBy:self.leaveBy,hint,orders:inbox.orders,commentsUntil,project,hasOwnCi:survey2.
hasOwnCi,lessons:usedLessons(lessons),runs:survey2.runs.map(({run})=>run)},wakes=[],live=new Set(survey2.runs.map(({run})=>run)),drive=async stored=>{let{run,wakeAt}=await advance(ports,stored,pass);return live.
delete(stored.run),run&&live.add(run),pass.runs=[...live],wakeAt};if(isBarred){let cancels=inbox.orders.filter(({command})=>command.name==="cancel");for(let stored of runs)(stored.run.end||cancels.some(
({thread})=>ownsThread(stored.run,thread)))&&wakes.push(await drive(stored));for(let order of inbox.orders.filter(one=>concerns(one.thread)&&!cancels.includes(one)))await nameFault(ports,order.thread,
"problem"in project?project.problem:NEEDS_CI);return soonest(wakes)}for(let stored of runs)wakes.push(await apart(ports,self,stored.run.issue.number,()=>drive(stored)));let isFree=thread=>![...live].some(
run=>ownsThread(run,thread))&&!survey2.unreadable.some(({issue})=>issue===thread);for(let order of[...inbox.orders,...inbox.refusedLabels]){if(!concerns(order.thread)||!isFree(order.thread)||runs.some(
({run})=>run.handled.includes(order.id)))continue;let begin=async()=>{let run=await receive(ports,order,project,survey2,loopAmong(live));return run&&drive({run,version:null})};wakes.push(await apart(ports,
self,order.thread,begin))}if(hint.kind==="sweep"&&!("problem"in project)&&!loopAmong(live)&&survey2.unreadable.length===0){let begin=async()=>{let run=await startScheduledLoop(ports,survey2,project,self.
me);return run&&drive({run,version:null})};wakes.push(await apart(ports,self,null,begin))}return soonest(wakes)}function loopAmong(runs){return[...runs].find(({loop})=>loop)}function soonest(times){let first=Math.
min(...times.map(at=>at??1/0));return first===1/0?null:first}async function apart(ports,self,thread,work){try{return await work()}catch(error){if(error instanceof RateLimited)throw error;return!(error instanceof
LastingFault)&&++self.stumbles<=MAX_STUMBLES?(ports.log.info(`Looking again after a fault: ${messageOf(error)}`),ports.clock.now()+FIRST_POLL_MS*self.stumbles):(await report(ports,thread,error),null)}}
async function report(ports,thread,error){let{log}=ports;log.error(thread===null?messageOf(error):`#${thread}: ${messageOf(error)}`),thread!==null&&await nameFault(ports,thread,messageOf(error)).catch(
cause=>log.error(messageOf(cause)))}function threadOf(hint){return hint.kind==="sweep"?null:hint.kind==="thread"?hint.thread:issueOfJob(hint.job)}import{setTimeout as sleep2}from"node:timers/promises";var Refused=class extends Error{},CLASSIC="a classic token with the `project` and `repo` scopes",FOR_USER=`A user's project needs the input \`project-token\`: ${CLASSIC}, of someone who may edit the p\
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
"NOT_FOUND"&&path?.[0]==="nodes"?!0:(type==="NOT_FOUND"||type==="FORBIDDEN")&&path?.includes("content")}async function read(client,schema,{parameters,fields:fields2},variables){let document=repositoryQuery(
parameters,"issues(first: 1) { totalCount }",fields2),{data,failure}=await client.tryQuery(document,{...client.repo,...variables}),problem=failure?.errors?.find(one=>!isAboutOneCard(one));return problem&&
refuse(problem,failure),schema.parse(data)}async function change(client,mutations){let outcomes=[];for(let start=0;start<mutations.length;start+=MUTATIONS_PER_REQUEST){let batch=mutations.slice(start,
start+MUTATIONS_PER_REQUEST),{data,failure}=await client.tryMutations(batch),problems=failure?.errors??[],general=problems.find(({type,path})=>!path||!["NOT_FOUND","UNPROCESSABLE","VALIDATION"].includes(
type));general&&refuse(general,failure);for(let index of batch.keys()){let problem=problems.find(({path})=>path[0]===`m${index}`);outcomes.push({payload:data?.[`m${index}`],rejected:problem?.message??
null,isGone:problem?.type==="NOT_FOUND"})}}return outcomes}var PROJECT=`id url closed
  status: field(name: "Status") { ... on ProjectV2SingleSelectField { id options { id name color description } } }`,projectById=(more="")=>`project: node(id: $project) { ... on ProjectV2 { ${PROJECT} ${more}\
 } }`,optionSchema=external_exports.object({id:external_exports.string(),name:external_exports.string(),color:external_exports.string(),description:external_exports.string()}),projectSchema=external_exports.
object({id:external_exports.string(),url:external_exports.string(),closed:external_exports.boolean(),status:external_exports.object({id:external_exports.string(),options:external_exports.array(optionSchema)})});
function foundSchema(schema){return orOther(schema).transform(project=>{if(!project)throw new Refused(UNSEEN);if(project.closed)throw new Unfit(`The board ${project.url} is closed. Reopen it in the pr\
oject's settings.`);return project})}var PAGE=100;async function readItems(client,board,ids,selection,itemSchema3){let{project,nodes}=await read(client,external_exports.object({project:foundSchema(projectSchema),nodes:external_exports.array(
orOther(itemSchema3))}),{parameters:"$project: ID!, $ids: [ID!]!",fields:`${projectById()} nodes(ids: $ids) { ... on ProjectV2Item { ${selection} } }`},{project:board.id,ids:ids.slice(0,PAGE)}),items=nodes.
flatMap(item=>item&&!item.isArchived?[item]:[]);return ids.length>PAGE&&items.push(...(await readItems(client,board,ids.slice(PAGE),selection,itemSchema3)).items),{project,items}}var CARD=`id isArchived
  status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name optionId } }
  content {
    ... on DraftIssue { title body }
    ... on PullRequest { title body closed }
    ... on Issue {
      id number title body closed repository { nameWithOwner } parent { number repository { nameWithOwner } }
      labels(first: 100) { nodes { name } } assignees(first: 1) { totalCount }
      timelineItems(itemTypes: PROJECT_V2_ITEM_STATUS_CHANGED_EVENT, last: 20) { nodes {
        ... on ProjectV2ItemStatusChangedEvent { createdAt status wasAutomated actor { __typename login } project { id } }
      } }
    }
  }`,placeSchema=external_exports.object({number:external_exports.number(),repository:external_exports.object({nameWithOwner:external_exports.string()})}),moveSchema=external_exports.object({createdAt:timeSchema,
status:external_exports.string(),wasAutomated:external_exports.boolean(),actor:external_exports.object({__typename:external_exports.string(),login:external_exports.string()}).nullable(),project:external_exports.
object({id:external_exports.string()}).nullable()}),textSchema=external_exports.strictObject({title:external_exports.string(),body:external_exports.string(),closed:external_exports.boolean().default(!1)}),
issueSchema=textSchema.extend({...placeSchema.shape,id:external_exports.string(),parent:placeSchema.nullable(),labels:namesSchema.nullable(),assignees:external_exports.object({totalCount:external_exports.
number()}),timelineItems:nodesOf(moveSchema)}),itemSchema=external_exports.object({id:external_exports.string(),isArchived:external_exports.boolean(),status:orOther(external_exports.object({name:external_exports.
string().nullable(),optionId:external_exports.string().nullable()})),content:external_exports.union([issueSchema,textSchema]).nullable()}),pageSchema=external_exports.object({project:foundSchema(projectSchema.
extend({items:external_exports.object({nodes:external_exports.array(itemSchema),pageInfo:external_exports.object({hasNextPage:external_exports.boolean(),endCursor:external_exports.string().nullable()})})}))}),
PAGE_QUERY={parameters:"$project: ID!, $filter: String!, $after: String",fields:projectById(`items(first: ${PAGE}, after: $after, query: $filter) { nodes { ${CARD} } pageInfo { hasNextPage endCursor }\
 }`)};async function readCards(client,repo,board,ids){let{items}=await readItems(client,board,ids,CARD,itemSchema);return items.map(item=>cardOf(item,board,repo))}async function readUndone(client,repo,board,filter=notIn(
board.options.Done.name)){let cards=new Map,after=null;do{let page2=await read(client,pageSchema,PAGE_QUERY,{project:board.id,filter,after}),{status,items}=page2.project,done=presentOption(board,"Done",
status.options),isHiddenWrongly=option=>option!==done&&notIn(option.name)===filter;if(filter&&status.options.some(isHiddenWrongly))return readUndone(client,repo,board,"");for(let item of items.nodes)!item.
isArchived&&!(done&&item.status?.optionId===done.id)&&cards.set(item.id,cardOf(item,board,repo));after=items.pageInfo.hasNextPage?items.pageInfo.endCursor:null}while(after);return[...cards.values()]}var notIn=name=>/["',*\\]|\.\./.
test(name)?"":`-status:"${name.toLowerCase()}"`;function cardOf({id,status:value,content},board,repo){let status=value?.name??null,isHere=place=>place.repository.nameWithOwner.toLowerCase()===repo.toLowerCase(),
issue=content&&"number"in content?content:null,move=issue?.timelineItems.findLast(({project})=>project?.id===board.id),isByHand=move&&!move.wasAutomated&&move.status===status;return{id,status,moved:isByHand&&
move.actor&&move.actor.__typename!=="Bot"?{by:move.actor.login,at:move.createdAt}:null,title:content?.title??"",body:content?.body??"",isClosed:content?.closed??!1,issue:issue&&isHere(issue)?{number:issue.
number,nodeId:issue.id,labels:issue.labels??[],isAssigned:issue.assignees.totalCount>0,parent:issue.parent&&isHere(issue.parent)?issue.parent.number:null}:null}}var OUR_FIELDS=[{key:"attemptField",name:"Attempt",dataType:"NUMBER"},{key:"agentField",name:"Agent",dataType:"TEXT"},{key:"costField",name:"Cost",dataType:"NUMBER"}],ROUNDS=3,FIELDS=`fields(first: 10\
0) { nodes {
  ... on ProjectV2FieldCommon { id name dataType } ... on ProjectV2Field { isIssueField }
} }`,fieldSchema=external_exports.object({id:external_exports.string(),name:external_exports.string(),dataType:external_exports.string(),isIssueField:external_exports.boolean().optional()}),layoutSchema=foundSchema(
projectSchema.extend({fields:nodesOf(fieldSchema)}));async function openBoard(client,reference){let layout=await readLayout(client,reference),rejection=null;for(let round=0;;round++){let missing=missingFrom(
layout);if(missing.length===0)return boardOf(layout);if(round===ROUNDS)throw new Unfit(`The board ${layout.url} did not take Orchestrate's fields${rejection?` (${rejection})`:""}. In its settings, add\
 the Status options ${COLUMNS.join(", ")}, the number fields Attempt and Cost, and the text field Agent.`);rejection=(await change(client,missing)).find(({rejected})=>rejected)?.rejected??null,layout=
await readLayout(client,layout.id)}}async function readLayout(client,reference){if(!PROJECT_REFERENCE.test(reference))throw new Unfit(`That does not name a project. ${PROJECT_FIX}`);let found=external_exports.
object({project:layoutSchema}).transform(({project})=>project),[,kind,login,number]=/\/(orgs|users)\/([^/]+)\/projects\/(\d+)/.exec(reference)??[];if(!kind)return read(client,found,{parameters:"$proje\
ct: ID!",fields:projectById(FIELDS)},{project:reference});let query={parameters:"$login: String!, $number: Int!",fields:`holder: ${kind==="orgs"?"organization":"user"}(login: $login) { project: projec\
tV2(number: $number) { ${PROJECT} ${FIELDS} } }`};return(await read(client,external_exports.object({holder:found}),query,{login,number:Number(number)})).holder}function setOptions({status},singleSelectOptions){
return{name:"updateProjectV2Field",input:{fieldId:status.id,singleSelectOptions},selection:"clientMutationId"}}var fieldNamed=({fields:fields2},name)=>fields2.find(field=>field.name.toLowerCase()===name.
toLowerCase());function missingFrom(layout){let options=withAllColumns(layout.status.options),fields2=OUR_FIELDS.filter(({name})=>!fieldNamed(layout,name)).map(({name,dataType})=>({name:"createProject\
V2Field",input:{projectId:layout.id,name,dataType},selection:"clientMutationId"}));return options.length>layout.status.options.length?[setOptions(layout,options),...fields2]:fields2}function boardOf(layout){
let{id,url,status}=layout,fields2=OUR_FIELDS.map(({key,name,dataType})=>{let field=fieldNamed(layout,name);return[key,field?.dataType===dataType&&!field.isIssueField?field.id:null]}),options=Object.fromEntries(
COLUMNS.map(column=>[column,optionFor(column,status.options)]));return boardSchema.parse({id,url,statusField:status.id,options,...Object.fromEntries(fields2)})}var FIELD="field { ... on ProjectV2FieldCommon { id } }",VALUES=`id isArchived fieldValues(first: 100) { nodes {
  ... on ProjectV2ItemFieldSingleSelectValue { optionId ${FIELD} }
  ... on ProjectV2ItemFieldNumberValue { number ${FIELD} }
  ... on ProjectV2ItemFieldTextValue { text ${FIELD} }
} }`,valueSchema=external_exports.object({field:external_exports.object({id:external_exports.string()}).optional(),optionId:external_exports.string().nullish(),number:external_exports.number().nullish(),
text:external_exports.string().nullish()}).transform(({field,optionId,number,text})=>[field?.id,optionId??number??text]),itemSchema2=external_exports.object({id:external_exports.string(),isArchived:external_exports.
boolean(),fieldValues:nodesOf(valueSchema).transform(values=>new Map(values))});async function writeCards(client,board,writes){if(writes.length===0)return[];let known=writes.flatMap(({card})=>card??[]),
{project,items}=await readItems(client,board,known,VALUES,itemSchema2),added=await addCards(client,board,writes.filter(({card})=>!card)),byId=new Map([...items,...added.values()].map(item=>[item.id,item])),
placed=writes.flatMap(write=>{let card=write.card??added.get(write)?.id;return card?[{write,card}]:[]}),changes=placed.flatMap(({write,card})=>{let item=byId.get(card);return item&&!item.isArchived?changesTo(
item,write,board,project.status.options):[]});return await setValues(client,board,changes),placed.map(({write,card})=>({task:write.task,card}))}async function addCards(client,board,writes){let outcomes=await change(
client,writes.map(({content})=>({name:"addProjectV2ItemById",input:{projectId:board.id,contentId:content},selection:`item { ${VALUES} }`}))),added=new Map;for(let[index,outcome]of outcomes.entries()){
let write=writes[index];if(write&&outcome.rejected===null)added.set(write,external_exports.object({item:itemSchema2}).parse(outcome.payload).item);else if(!outcome.isGone)throw turnedDown(board,outcome.
rejected)}return added}function changesTo({id,fieldValues},{card,values},board,options){let done=presentOption(board,"Done",options),column=done&&fieldValues.get(board.statusField)===done.id?void 0:values.
column,option=column&&presentOption(board,column,options);if(column&&!option)throw turnedDown(board,`Status has no option for ${column} any more`);return[{fieldId:board.statusField,kind:"singleSelectO\
ptionId",value:option?.id},{fieldId:board.attemptField,kind:"number",value:values.attempt},{fieldId:board.agentField,kind:"text",value:values.agent},{fieldId:board.costField,kind:"number",value:values.
costUsd}].flatMap(({fieldId,kind,value})=>{if(fieldId===null||value===void 0)return[];let present=fieldValues.get(fieldId)??"";if(value===present||!card&&!value&&present!=="")return[];let place={projectId:board.
id,itemId:id,fieldId};return[{...value===""?{name:"clearProjectV2ItemFieldValue",input:place}:{name:"updateProjectV2ItemFieldValue",input:{...place,value:{[kind]:value}}},selection:"clientMutationId",
card:id}]})}async function setValues(client,board,changes){let outcomes=await change(client,changes),reasons=new Map(changes.flatMap(({card},index)=>{let reason=outcomes[index]?.rejected;return reason?
[[card,reason]]:[]}));if(reasons.size===0)return;let[stillThere]=(await readItems(client,board,[...reasons.keys()],VALUES,itemSchema2)).items;if(stillThere)throw turnedDown(board,reasons.get(stillThere.
id))}function turnedDown(board,reason){return new Unfit(`The board ${board.url} turned a card down (${reason}). Check that it has room, and that it still has its Status options and the fields Attempt,\
 Agent and Cost.`)}function createBoards(client,{owner,repo}){let name=`${owner}/${repo}`;async function reach(reference,use){if(!client)throw new LastingFault(NO_TOKEN);return withAccess(reference,()=>use(client))}return{
open:reference=>reach(reference,client2=>openBoard(client2,reference)),cards:(board,ids)=>reach(board.url,client2=>readCards(client2,name,board,ids)),undone:board=>reach(board.url,client2=>readUndone(
client2,name,board)),write:(board,cards)=>reach(board.url,client2=>writeCards(client2,board,cards))}}var repositorySchema=inRepository(external_exports.object({id:external_exports.string(),owner:external_exports.object({id:external_exports.string()})})),createdSchema=external_exports.object({projectV2:external_exports.
object({id:external_exports.string(),url:external_exports.string()})});var commentSchema=external_exports.object({id:external_exports.number(),issue_url:external_exports.string(),user:external_exports.object({login:external_exports.string(),type:external_exports.string()}).
nullable(),body:external_exports.string().default(""),created_at:timeSchema,updated_at:timeSchema,reactions:external_exports.object({eyes:external_exports.number()}).optional()});async function commentsSince(client,time){
let since=new Date(time-1e3).toISOString().replace(/\.\d+Z$/,"Z"),listed=await client.paginate(client.rest.issues.listCommentsForRepo,{...client.repo,since,per_page:100});return external_exports.array(
commentSchema).parse(listed).flatMap(({id,issue_url,user,body,created_at,updated_at,reactions})=>user?{id,thread:Number(issue_url.split("/").at(-1)),by:user.login,fromBot:user.type==="Bot",body,at:created_at,
edited:updated_at!==created_at,acknowledged:(reactions?.eyes??0)>0}:[])}var PER_QUERY=50,FOLDER=repositoryQuery("$at: String!","folder: object(expression: $at) { ... on Tree { entries { name type } } }"),folderSchema=external_exports.object({folder:orOther(external_exports.
object({entries:external_exports.array(external_exports.object({name:external_exports.string(),type:external_exports.string()}))}))});function filesAt(client,commit){async function read2(all){let paths=all.
slice(0,PER_QUERY);if(paths.length===0)return[];let document=repositoryQuery(paths.map((_,index)=>`$f${index}: String!`).join(", "),paths.map((_,index)=>`f${index}: object(expression: $f${index}) { ${BLOB}\
 }`).join(`
`)),variables=Object.fromEntries(paths.map((path,index)=>[`f${index}`,`${commit}:${path}`])),blobs=await client.query(inRepository(external_exports.record(external_exports.string(),orOther(blobSchema))),
document,variables),files=[];for(let[index,path]of paths.entries()){let blob=blobs[`f${index}`];blob&&files.push({path,text:await textOfBlob(client,blob)})}return[...files,...await read2(all.slice(PER_QUERY))]}
async function list(path){let{folder}=await client.query(inRepository(folderSchema),FOLDER,{at:`${commit}:${path}`});return(folder?.entries??[]).filter(({type})=>type==="blob").map(({name})=>`${path}/${name}`)}
return{read:read2,list}}var ISSUE_TEXT=`id number title body state stateReason lastEditedAt editor { login }
  closings: timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { id actor { login } } } }
  renames: timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt actor { login } } } }`,issueTextSchema=external_exports.object({id:external_exports.string(),
number:external_exports.number(),title:external_exports.string(),body:external_exports.string(),state:external_exports.string(),stateReason:external_exports.string().nullable(),closings:nodesOf(external_exports.
object({id:external_exports.string(),actor:loginSchema})),lastEditedAt:timeSchema.nullable(),editor:loginSchema,renames:nodesOf(external_exports.object({createdAt:timeSchema,actor:loginSchema}))});function toIssueText(issue){
let{id,number,title,body,state,lastEditedAt,editor,renames}=issue,edits=renames.map(({actor,createdAt})=>({part:"title",by:actor,at:createdAt}));lastEditedAt!==null&&edits.push({part:"body",by:editor,
at:lastEditedAt});let[closed]=state==="OPEN"?[]:issue.closings,closing=closed?{event:closed.id,by:closed.actor,completed:issue.stateReason==="COMPLETED"}:null;return{nodeId:id,number,title,body,open:state===
"OPEN",closing,edits}}var PER_QUERY2=100;async function readIssues(client,numbers){if(numbers.length===0)return[];let fields2=numbers.slice(0,PER_QUERY2).filter(number=>number<2**31).map((number,index)=>`\
i${index}: issueOrPullRequest(number: ${number}) { ... on Issue { ${ISSUE_TEXT} } }`),schema=inRepository(external_exports.record(external_exports.string(),orOther(issueTextSchema)));return[...(fields2.
length>0?Object.values(await client.query(schema,repositoryQuery("",fields2.join(`
`)))):[]).flatMap(issue=>issue?toIssueText(issue):[]),...await readIssues(client,numbers.slice(PER_QUERY2))]}var QUERY=repositoryQuery("$issue: Int!, $base: String!, $branch: String!, $archive: String!",`isPrivate issueOrPullRequest(number: $issue) { ... on Issue {
    ${ISSUE_TEXT} author { login }
    comments(last: 100) { nodes { author { __typename login } body createdAt lastEditedAt } }
    subIssues(first: 100) { nodes { ${ISSUE_TEXT} url blockedBy(first: 50) { nodes { id } } } }
  } }
  base: ref(qualifiedName: $base) { target { oid } }
  refs(refPrefix: "refs/heads/", query: $branch, first: 100) { nodes { name } }
  archive: object(expression: $archive) { ... on Tree { entries { name object { ${BLOB} } } } }`),replySchema=external_exports.object({isPrivate:external_exports.boolean(),issueOrPullRequest:orOther(issueTextSchema.
extend({author:loginSchema,comments:nodesOf(external_exports.object({author:external_exports.object({__typename:external_exports.string(),login:external_exports.string()}).nullable(),body:external_exports.
string(),createdAt:timeSchema,lastEditedAt:timeSchema.nullable()})),subIssues:nodesOf(issueTextSchema.extend({url:external_exports.string(),blockedBy:nodesOf(external_exports.object({id:external_exports.
string()}))}))})),base:external_exports.object({target:external_exports.object({oid:external_exports.string()})}).nullable(),refs:namesSchema,archive:orOther(external_exports.object({entries:external_exports.
array(external_exports.object({name:external_exports.string(),object:blobSchema}))}))});async function issueFacts(client,number,base){let data=await client.query(inRepository(replySchema),QUERY,{issue:number,
base:`refs/heads/${base}`,branch:`${BRANCH_PREFIX}${number}`,archive:`refs/heads/${STATE_BRANCH}:${archiveFolder(number)}`}),latestFirst=(await Promise.all((data.archive?.entries??[]).map(({name,object})=>unlessDamaged(
openRunFile(client,`${archiveFolder(number)}/${name}`,object))))).flatMap(stored=>stored?.run??[]).sort((a,b)=>b.start.at-a.start.at),last=latestFirst.find(({landed})=>landed),issue=data.issueOrPullRequest;
return{issue:issue&&{...toIssueText(issue),author:issue.author},edits:issue?toIssueText(issue).edits:[],comments:(issue?.comments??[]).flatMap(({author,body,createdAt,lastEditedAt})=>author?.__typename===
"User"?[{by:author.login,body,at:lastEditedAt??createdAt}]:[]),subIssues:(issue?.subIssues??[]).filter(({url})=>url.toLowerCase().includes(`/${client.repo.owner}/${client.repo.repo}/issues/`.toLowerCase())).
map(sub=>({...toIssueText(sub),blockedBy:sub.blockedBy.map(({id})=>id)})),isPublic:!data.isPrivate,base,baseCommit:data.base?.target.oid??null,branches:data.refs,unmerged:last&&last.end?.how!=="merged"&&
data.refs.includes(last.branch)?last:null,lastLoop:latestFirst.find(({loop})=>loop)??null,handled:[...new Set(latestFirst.flatMap(run=>run.handled))],lastStartAt:Math.max(0,...latestFirst.map(run=>run.
start.at))}}import{isDeepStrictEqual}from"node:util";var SUB_ISSUES=repositoryQuery("$parent: Int!, $label: String!",`id label(name: $label) { id } issue(number: $parent) { subIssues(first: 100) { nodes { id number body } } }
  latest: issues(last: 50, labels: [$label], states: [OPEN]) { nodes { id number body } }`),bodiesSchema=nodesOf(external_exports.object({id:external_exports.string(),number:external_exports.number(),
body:external_exports.string()})),subIssuesSchema=external_exports.object({id:external_exports.string(),label:external_exports.object({id:external_exports.string()}).nullable(),issue:external_exports.
object({subIssues:bodiesSchema}),latest:bodiesSchema}),MAX_SUB_ISSUES=100,BLOCKERS=repositoryQuery("$ids: [ID!]!","id","nodes(ids: $ids) { ... on Issue { id blockedBy(first: 100) { nodes { id } } } }"),
blockersSchema=nodesOf(external_exports.object({id:external_exports.string(),blockedBy:nodesOf(external_exports.object({id:external_exports.string()}))}));function createIssues(client){let{issues,reactions}=client.
rest,{repo}=client,ignored=external_exports.unknown();return{async ensureComment(thread,body,lookFirst){let onThread={...repo,issue_number:thread},comment=(lookFirst?await client.paginate(issues.listComments,
{...onThread,per_page:100}):[]).find(other=>other.user?.type==="Bot"&&topicOf(other.body??"")===topicOf(body))??(await issues.createComment({...onThread,body})).data;return{id:comment.id,nodeId:comment.
node_id}},editComment:({nodeId:id},body)=>client.change("updateIssueComment",{id,body}),async acknowledge(comment){return(await unless([404],reactions.createForIssueComment({...repo,comment_id:comment,
content:"eyes"})))?.status===201},async ensureSubIssues(parent,wanted,label){let found=await client.query(inRepository(subIssuesSchema),SUB_ISSUES,{parent:parent.number,label}),{subIssues}=found.issue,
byTopic=new Map([...found.latest,...subIssues].map(({id,number,body})=>[topicOf(body),{nodeId:id,number}])),missing=wanted.filter(({body})=>!byTopic.has(topicOf(body))),labelId=found.label?.id??(await issues.
createLabel({...repo,name:label,color:"c5def5"})).data.node_id,inputs=missing.map((issue,index)=>({...issue,repositoryId:found.id,...subIssues.length+index<MAX_SUB_ISSUES&&{parentIssueId:parent.nodeId},
labelIds:[labelId]})),made=await client.mutate("createIssue",inputs,"issue { id number }",external_exports.object({issue:threadSchema}));for(let[index,{issue}]of made.entries())byTopic.set(topicOf(missing[index]?.
body??""),issue);return wanted.flatMap(({body})=>byTopic.get(topicOf(body))??[])},async ensureBlockers(wanted,among){let pairs=(issueId,blockers)=>blockers.map(blockingIssueId=>({issueId,blockingIssueId})),
ids=wanted.map(({issue})=>issue.nodeId),ours=new Set(among?.map(({nodeId})=>nodeId)),present=(among?await client.query(blockersSchema,BLOCKERS,{ids}):[]).flatMap(({id,blockedBy})=>pairs(id,blockedBy.map(
blocker=>blocker.id).filter(one=>ours.has(one)))),links=wanted.flatMap(({issue,blockedBy})=>pairs(issue.nodeId,blockedBy.map(({nodeId})=>nodeId))),less=(some,others)=>some.filter(link=>!others.some(other=>isDeepStrictEqual(
link,other)));await client.mutate("removeBlockedBy",less(present,links),"clientMutationId",ignored),await client.mutate("addBlockedBy",less(links,present),"clientMutationId",ignored)},async replaceBody(issue_number,from,body){
return(await issues.get({...repo,issue_number})).data.body!==from?!1:(await issues.update({...repo,issue_number,body}),!0)},async assign(issue_number,login){let{data}=await issues.addAssignees({...repo,
issue_number,assignees:[login]});return data.assignees?.some(one=>one.login.toLowerCase()===login.toLowerCase())??!1},async reopen(issue_number){await issues.update({...repo,issue_number,state:"open"})},
async ensureIssue({title,body,label}){let{data:open}=await issues.listForRepo({...repo,labels:label,state:"open",per_page:100}),issue=open.findLast(other=>other.user?.type==="Bot"&&topicOf(other.body??
"")===topicOf(body))??(await issues.create({...repo,title,body,labels:[label]})).data;return{number:issue.number,nodeId:issue.node_id}},async close(threads,reason){let stateReason=reason.toUpperCase();
await Promise.all(threads.map(({nodeId:issueId})=>client.change("closeIssue",{issueId,stateReason})))},async addLabel(issue,label){await issues.addLabels({...repo,issue_number:issue,labels:[label]})},
async removeLabel(issue,name){await unless([404],issues.removeLabel({...repo,issue_number:issue,name}))}}}var PULL=`state isDraft body headRefOid baseRefName
  latestOpinionatedReviews(first: 10, writersOnly: true) { nodes {
    id author { __typename login } state body submittedAt commit { oid } comments(first: 100) { nodes { path line originalLine body } }
  } }`,OFFERED=`${PULL} id number title author { login } headRefName isCrossRepository`,reviewSchema=external_exports.object({id:external_exports.string(),author:external_exports.object({__typename:external_exports.
string(),login:external_exports.string()}).nullable(),state:external_exports.string(),body:external_exports.string(),submittedAt:timeSchema.nullable(),commit:external_exports.object({oid:external_exports.
string()}).nullable(),comments:nodesOf(external_exports.object({path:external_exports.string(),line:external_exports.number().nullable(),originalLine:external_exports.number().nullable(),body:external_exports.
string()}))}),fields=external_exports.object({state:external_exports.enum(["OPEN","CLOSED","MERGED"]),isDraft:external_exports.boolean(),body:external_exports.string(),headRefOid:external_exports.string(),
baseRefName:external_exports.string(),latestOpinionatedReviews:nodesOf(reviewSchema).nullable()}),STATES={OPEN:"open",CLOSED:"closed",MERGED:"merged"},VERDICTS={APPROVED:"approve",CHANGES_REQUESTED:"c\
hanges"};function toPull(pull){let reviews=(pull.latestOpinionatedReviews??[]).flatMap(({id,author,state,body:body2,submittedAt,commit,comments})=>{let verdict=VERDICTS[state];if(!verdict||author?.__typename!==
"User")return[];let atLines=comments.map(({path,line,originalLine,body:text})=>({path,line:line??originalLine,body:text}));return{id,by:author.login,at:submittedAt??0,verdict,commit:commit?.oid??null,
body:body2,comments:atLines}}),{isDraft:draft,body,headRefOid:head,baseRefName:base}=pull;return{state:STATES[pull.state],draft,body,head,base,reviews}}var pullSchema=fields.transform(toPull),offeredSchema=fields.
extend({id:external_exports.string(),number:external_exports.number(),title:external_exports.string(),author:loginSchema,headRefName:external_exports.string(),isCrossRepository:external_exports.boolean()}).
transform(pull=>({offer:{number:pull.number,nodeId:pull.id,by:pull.author??"",words:[pull.title,pull.body,pull.headRefName].join(`
`),isFork:pull.isCrossRepository},pull:toPull(pull)}));var refSchema=external_exports.object({id:external_exports.string(),target:external_exports.object({oid:external_exports.string(),tree:external_exports.object({oid:external_exports.string()}),status:external_exports.
object({context:external_exports.object({state:external_exports.string(),description:external_exports.string().nullable()}).nullable()}).nullish()})}).nullable(),issueSchema2=issueTextSchema.extend({labels:namesSchema,
subIssues:nodesOf(external_exports.object({number:external_exports.number(),state:external_exports.string()}))}),replySchema2=external_exports.object({repository:external_exports.looseObject({file:orOther(
blobSchema),issue:issueSchema2.nullable(),offered:nodesOf(offeredSchema).default([])}),nodes:external_exports.array(external_exports.object({body:external_exports.string()}).nullable())});async function observe(client,known){
let asked=watched(known.run),{repository,nodes}=await ask(client,known.run,asked),stored=await newest(client,known,repository.file);if(stored&&JSON.stringify(watched(stored.run))!==JSON.stringify(asked))
return observe(client,stored);let refs=asked.branches.map((name,index)=>[name,refSchema.parse(repository[`b${index}`])]),pulls=asked.pulls.flatMap((number,index)=>{let pull=pullSchema.nullable().parse(
repository[`p${index}`]);return pull?[[number,pull]]:[]}),gate=refs[0]?.[1]?.target.status?.context,{issue}=repository,snapshot={issue:issue&&{...toIssueText(issue),labels:issue.labels,openSubIssues:await openIssuesOf(
client,stored?.run??known.run,issue.subIssues)},branches:new Map(refs.flatMap(([name,ref])=>ref?[[name,{commit:ref.target.oid,tree:ref.target.tree.oid,nodeId:ref.id}]]:[])),pulls:new Map([...repository.
offered.map(({offer,pull})=>[offer.number,pull]),...pulls]),offered:repository.offered.map(({offer})=>offer),statusComment:nodes[0]?.body??null,gateStatus:gate?{green:gate.state==="SUCCESS",description:gate.
description??""}:null};return{stored,snapshot}}async function openIssuesOf(client,run,subIssues){let nested=new Set(subIssues.map(({number})=>number)),isAtGate=run.tasks.every(isFinished),apart2=run.tasks.
flatMap(({issue,tidied})=>issue&&!nested.has(issue.number)?[{...issue,tidied}]:[]),closedBefore=isAtGate?await readIssues(client,apart2.filter(({tidied})=>tidied).map(({number})=>number)):[];return[...subIssues.
filter(({state})=>state==="OPEN"),...apart2.filter(({tidied})=>!tidied),...closedBefore.filter(issue=>issue.open)].map(({number})=>number)}function watched(run){let tasks=run.tasks.filter(task=>(task.
jobs>0||task.person)&&(!task.tidied||task.status==="skipped"));return{branches:[run.branch,run.base,...tasks.map(task=>taskBranch(run,task))],pulls:[run.finalPull,...tasks.map(task=>task.pull)].flatMap(
pull=>pull?.number??[]),comments:run.statusComment?[run.statusComment.nodeId]:[],offers:tasks.some(task=>task.person&&!isFinished(task))}}function ask(client,run,{branches,pulls,comments,offers}){let gate=`\
status { context(name: "${GATE_CONTEXT}") { state description } }`,fields2=[`file: object(expression: $file) { ${BLOB} }`,`issue(number: $issue) { ${ISSUE_TEXT} labels(first: 100) { nodes { name } } s\
ubIssues(first: 100) { nodes { number state } } }`,offers?`offered: pullRequests(baseRefName: $branch, states: [OPEN], last: 50) { nodes { ${OFFERED} } }`:"",...branches.map((_,i2)=>`b${i2}: ref(quali\
fiedName: $b${i2}) { id target { oid ... on Commit { tree { oid } ${i2===0?gate:""} } } }`),...pulls.map((number,i2)=>`p${i2}: pullRequest(number: ${number}) { ${PULL} }`)],parameters=["$file: String!",
"$issue: Int!","$comments: [ID!]!",...offers?["$branch: String!"]:[],...branches.map((_,i2)=>`$b${i2}: String!`)],document=repositoryQuery(parameters.join(", "),fields2.join(`
`),"nodes(ids: $comments) { ... on IssueComment { body } }");return client.query(replySchema2,document,{file:`refs/heads/${STATE_BRANCH}:${runPath(run.issue.number)}`,issue:run.issue.number,comments,...offers&&
{branch:run.branch},...Object.fromEntries(branches.map((name,i2)=>[`b${i2}`,`refs/heads/${name}`]))})}async function newest(client,known,file){let{issue,start,revision}=known.run;if(!file)return known.
version===null?known:readRun(client,issue.number);if(file.oid===known.version)return known;let read2=await openRunFile(client,runPath(issue.number),file);return read2.run.start.id===start.id&&read2.run.
revision<revision?readRun(client,issue.number):read2}import{stripVTControlCharacters}from"node:util";var DETAIL_CHARACTERS=5e3,LOGS_READ=5,STATES2={success:"passed",neutral:"passed",skipped:"skipped",stale:"skipped",cancelled:"skipped",action_required:"held",pending:"running"};async function ownChecks(client,ref,names){
let{checks,repos}=client.rest,onCommit={...client.repo,ref,per_page:100},isWanted=name=>names.some(required=>isNamed(name,required)),found=[];for(let run of await client.paginate(checks.listForRef,onCommit)){
if(!isWanted(run.name))continue;let state=STATES2[run.conclusion??"pending"]??"failed",hasLog=state==="failed"&&run.app?.slug==="github-actions"&&found.filter(one=>one.state===state).length<LOGS_READ,
words=[run.output.title,run.output.summary,run.output.text,hasLog&&await logOf(client,run.id)];found.push({name:run.name,state,url:run.html_url,detail:excerpt(words.filter(Boolean).join(`
`),DETAIL_CHARACTERS)})}if(names.every(required=>found.some(({name})=>isNamed(name,required))))return found;let{statuses}=(await repos.getCombinedStatusForRef(onCommit)).data;for(let{context:name,state,
target_url:url,description}of statuses)isWanted(name)&&found.push({name,state:STATES2[state]??"failed",url,detail:description??""});return found}async function logOf({rest,repo},job_id){let reply=await unless(
[404,410],rest.actions.downloadJobLogsForWorkflowRun({...repo,job_id})),log=reply?.data instanceof ArrayBuffer?Buffer.from(reply.data).toString():String(reply?.data??"");return stripVTControlCharacters(
log).replace(/^\S+Z /gm,"")}function createPulls(client){let{pulls}=client.rest,{repo}=client;return{async ensure(wanted){let pull=await pulls.create({...repo,...wanted}).then(({data})=>data,async error=>{if(!hasStatus(error,422))
throw error;let{data}=await pulls.list({...repo,head:`${repo.owner}:${wanted.head}`,base:wanted.base,state:"open"});if(!data[0])throw error;return data[0]});return{number:pull.number,nodeId:pull.node_id}},
edit({nodeId:pullRequestId},change2){return"body"in change2?client.change("updatePullRequest",{pullRequestId,body:change2.body}):client.change(change2.draft?"convertPullRequestToDraft":"markPullReques\
tReadyForReview",{pullRequestId})},async ensureReview(pull,{body,wholeBody,commit,comments},lookFirst){let onPull={...repo,pull_number:pull.number};if((lookFirst?await client.paginate(pulls.listReviews,
{...onPull,per_page:100}):[]).some(review2=>review2.user?.type==="Bot"&&topicOf(review2.body)===topicOf(body)))return;let review={...onPull,event:"COMMENT",...commit&&{commit_id:commit}};await unless(
[422],pulls.createReview({...review,body,comments}))||await pulls.createReview({...onPull,event:"COMMENT",body:wholeBody})},async close(pull){await pulls.update({...repo,pull_number:pull.number,state:"\
closed"})}}}import{setTimeout as sleep}from"node:timers/promises";import{createRequire}from"module";var require2=createRequire("/"),_a,Worker,isMarkedAsUntransferable;try{_a=require2("worker_threads"),Worker=_a.Worker,isMarkedAsUntransferable=_a.isMarkedAsUntransferable}catch{}var u8=Uint8Array,u16=Uint16Array,i32=Int32Array,fleb=new u8([0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0,0,0,0]),fdeb=new u8([0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,
12,13,13,0,0]),clim=new u8([16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15]),freb=function(eb,start){for(var b=new u16(31),i2=0;i2<31;++i2)b[i2]=start+=1<<eb[i2-1];for(var r=new i32(b[30]),i2=1;i2<30;++i2)
for(var j=b[i2];j<b[i2+1];++j)r[j]=j-b[i2]<<5|i2;return{b,r}},_a=freb(fleb,2),fl=_a.b,revfl=_a.r;fl[28]=258,revfl[258]=28;var _b=freb(fdeb,0),fd=_b.b,revfd=_b.r,rev=new u16(32768);for(i=0;i<32768;++i)
x=(i&43690)>>1|(i&21845)<<1,x=(x&52428)>>2|(x&13107)<<2,x=(x&61680)>>4|(x&3855)<<4,rev[i]=((x&65280)>>8|(x&255)<<8)>>1;var x,i,hMap=(function(cd,mb,r){for(var s=cd.length,i2=0,l=new u16(mb);i2<s;++i2)
cd[i2]&&++l[cd[i2]-1];var le=new u16(mb);for(i2=1;i2<mb;++i2)le[i2]=le[i2-1]+l[i2-1]<<1;var co;if(r){co=new u16(1<<mb);var rvb=15-mb;for(i2=0;i2<s;++i2)if(cd[i2])for(var sv=i2<<4|cd[i2],r_1=mb-cd[i2],
v=le[cd[i2]-1]++<<r_1,m=v|(1<<r_1)-1;v<=m;++v)co[rev[v]>>rvb]=sv}else for(co=new u16(s),i2=0;i2<s;++i2)cd[i2]&&(co[i2]=rev[le[cd[i2]-1]++]>>15-cd[i2]);return co}),flt=new u8(288);for(i=0;i<144;++i)flt[i]=
8;var i;for(i=144;i<256;++i)flt[i]=9;var i;for(i=256;i<280;++i)flt[i]=7;var i;for(i=280;i<288;++i)flt[i]=8;var i,fdt=new u8(32);for(i=0;i<32;++i)fdt[i]=5;var i;var flrm=hMap(flt,9,1);var fdrm=hMap(fdt,5,1),max=function(a){for(var m=a[0],i2=1;i2<a.length;++i2)a[i2]>m&&(m=a[i2]);return m},bits=function(d,p,m){var o=p/8|0;return(d[o]|d[o+1]<<8)>>(p&7)&m},bits16=function(d,p){var o=p/
8|0;return(d[o]|d[o+1]<<8|d[o+2]<<16)>>(p&7)},shft=function(p){return(p+7)/8|0},slc=function(v,s,e){return(s==null||s<0)&&(s=0),(e==null||e>v.length)&&(e=v.length),new u8(v.subarray(s,e))};var ec=["unexpected EOF","invalid block type","invalid length/literal","invalid distance","stream finished","no stream handler",,"no callback","invalid UTF-8 data","invalid extra field","date not in r\
ange 1980-2099","filename too long","stream finishing","invalid zip data","comment too long"],err=function(ind,msg,nt){var e=new Error(msg||ec[ind]);if(e.code=ind,Error.captureStackTrace&&Error.captureStackTrace(
e,err),!nt)throw e;return e},inflt=function(dat,st,buf,dict){var sl=dat.length,dl=dict?dict.length:0,tbts=sl*8,noBuf=!buf,fst=st.i,resize=noBuf||fst!=2,final=st.f||0,pos=st.p||0,bt=st.b||0,lm=st.l,dm=st.
d,lbt=st.m,dbt=st.n;if(!sl||final&&!lm)return noBuf?new u8(0):buf.subarray(0,st.b||0);noBuf&&(buf=new u8(sl*3));var cbuf=function(l2){var bl=buf.length;if(l2>bl){var nbuf=new u8(Math.max(bl*2,l2));nbuf.
set(buf),buf=nbuf}};do{if(!lm){final=bits(dat,pos,1);var type=bits(dat,pos+1,3);if(pos+=3,type)if(type==1)lm=flrm,dm=fdrm,lbt=9,dbt=5;else if(type==2){var hLit=bits(dat,pos,31)+257,hcLen=bits(dat,pos+
10,15)+4,tl=hLit+bits(dat,pos+5,31)+1;pos+=14;for(var ldt=new u8(tl),clt=new u8(19),i2=0;i2<hcLen;++i2)clt[clim[i2]]=bits(dat,pos+i2*3,7);pos+=hcLen*3;for(var clb=max(clt),clbmsk=(1<<clb)-1,clm=hMap(clt,
clb,1),i2=0;i2<tl;){var r=clm[bits(dat,pos,clbmsk)];pos+=r&15;var s=r>>4;if(s<16)ldt[i2++]=s;else{var c=0,n=0;for(s==16?(n=3+bits(dat,pos,3),pos+=2,c=ldt[i2-1]):s==17?(n=3+bits(dat,pos,7),pos+=3):s==18&&
(n=11+bits(dat,pos,127),pos+=7);n--;)ldt[i2++]=c}}var lt=ldt.subarray(0,hLit),dt=ldt.subarray(hLit);lbt=max(lt),dbt=max(dt),lm=hMap(lt,lbt,1),dm=hMap(dt,dbt,1)}else err(1);else{var s=shft(pos)+4,l=dat[s-
4]|dat[s-3]<<8,t=s+l;if(t>sl){fst&&err(0);break}resize&&cbuf(bt+l),buf.set(dat.subarray(s,Math.min(t,s+buf.length-bt)),bt),st.b=bt+=l,st.p=pos=t*8,st.f=final;continue}if(pos>tbts){fst&&err(0);break}}resize&&
cbuf(bt+131072);for(var lms=(1<<lbt)-1,dms=(1<<dbt)-1,lpos=pos;;lpos=pos){var c=lm[bits16(dat,pos)&lms],sym=c>>4;if(pos+=c&15,pos>tbts){fst&&err(0);break}if(c||err(2),sym<256)buf[bt++]=sym;else if(sym==
256){lpos=pos,lm=null;break}else{var add=sym-254;if(sym>264){var i2=sym-257,b=fleb[i2];add=bits(dat,pos,(1<<b)-1)+fl[i2],pos+=b}var d=dm[bits16(dat,pos)&dms],dsym=d>>4;d||err(3),pos+=d&15;var dt=fd[dsym];
if(dsym>3){var b=fdeb[dsym];dt+=bits16(dat,pos)&(1<<b)-1,pos+=b}if(pos>tbts){fst&&err(0);break}resize&&cbuf(bt+131072);var end=bt+add;if(bt<dt){var shift=dl-dt,dend=Math.min(dt,end);for(shift+bt<0&&err(
3);bt<dend;++bt)buf[bt]=dict[shift+bt]}for(;bt<end;++bt)buf[bt]=buf[bt-dt]}}st.l=lm,st.p=lpos,st.b=bt,st.f=final,lm&&(final=1,st.m=lbt,st.d=dm,st.n=dbt)}while(!final&&(resize||bt<buf.length));return bt!=
buf.length&&noBuf?slc(buf,0,bt):buf.subarray(0,bt)};var et=new u8(0);var b2=function(d,b){return d[b]|d[b+1]<<8},b4=function(d,b){return(d[b]|d[b+1]<<8|d[b+2]<<16|d[b+3]<<24)>>>0},b8=function(d,b){return b4(d,b)+b4(d,b+4)*4294967296};function inflateSync(data,opts){return inflt(data,{i:2},opts&&opts.out,opts&&opts.dictionary)}var td=typeof TextDecoder<"u"&&new TextDecoder,tds=0;try{td.decode(et,{stream:!0}),tds=1}catch{}var dutf8=function(d){for(var r="",i2=0;;){var c=d[i2++],eb=(c>127)+(c>223)+(c>239);if(i2+eb>d.length)return{
s:r,r:slc(d,i2-1)};eb?eb==3?(c=((c&15)<<18|(d[i2++]&63)<<12|(d[i2++]&63)<<6|d[i2++]&63)-65536,r+=String.fromCharCode(55296|c>>10,56320|c&1023)):eb&1?r+=String.fromCharCode((c&31)<<6|d[i2++]&63):r+=String.
fromCharCode((c&15)<<12|(d[i2++]&63)<<6|d[i2++]&63):r+=String.fromCharCode(c)}};function strFromU8(dat,latin1){if(latin1){for(var r="",i2=0;i2<dat.length;i2+=16384)r+=String.fromCharCode.apply(null,dat.subarray(i2,i2+16384));return r}else{if(td)return td.decode(dat);var _a2=dutf8(
dat),s=_a2.s,r=_a2.r;return r.length&&err(8),s}}var slzh=function(d,b){return b+30+b2(d,b+26)+b2(d,b+28)},dzs=function(d,u,c){return u?strFromU8(d):c?c(d):strFromU8(d,!0)},rzd=function(e){return new Date((e>>25)+1980,(e>>21&15)-1,e>>16&31,e>>11&31,
e>>5&63,(e&31)<<1)},zh=function(d,b,c){var fnl=b2(d,b+28),efl=b2(d,b+30),fn=dzs(d.subarray(b+46,b+46+fnl),b2(d,b+8)&2048,c),es=b+46+fnl,_a2=z64hs(d,es,efl,b4(d,b+20),b4(d,b+24),b4(d,b+42)),sc=_a2[0],su=_a2[1],
off=_a2[2];return[b2(d,b+10),rzd(b4(d,b+12)),sc,su,fn,es+efl+b2(d,b+32),b4(d,b+38),off]},z64hs=function(d,b,l,sc,su,off){var nsc=sc==4294967295,nsu=su==4294967295,noff=off==4294967295,e=b+l,nf=nsc+nsu+
noff;if(nf){for(;b+4<e;b+=4+b2(d,b+2))if(b2(d,b)==1)return[nsc?b8(d,b+4+8*nsu):sc,nsu?b8(d,b+4):su,noff?b8(d,b+4+8*(nsu+nsc)):off,1]}return[sc,su,off,0]};function unzipSync(data,opts){for(var files=Object.create(null),l=data.length,e=l-22;b4(data,e)!=101010256;--e)(e<0||l-e>65558)&&err(13);var c=b2(data,e+8),o=b4(data,e+16);if(b4(data,e-20)==117853008){
var ze=b8(data,e-12);b4(data,ze)==101075792&&(c=b4(data,ze+32),o=b8(data,ze+48))}if(!c)return files;for(var fltr=opts&&opts.filter,fnd=opts&&opts.filenameDecoder,i2=0;i2<c;++i2){var _a2=zh(data,o,fnd),
c_1=_a2[0],mtm=_a2[1],sc=_a2[2],su=_a2[3],fn=_a2[4],no=_a2[5],ea=_a2[6],off=_a2[7],b=slzh(data,off);o=no,(o>l||b+sc>l||c_1==8&&su>sc*1032)&&err(13),(!fltr||fltr({name:fn,compression:c_1,mtime:mtm,attrs:ea,
size:sc,originalSize:su}))&&(c_1?c_1==8?files[fn]=inflateSync(data.subarray(b,b+sc),{out:new u8(su)}):err(14,"unknown compression type "+c_1):files[fn]=slc(data,b,b+sc))}return files}var LIST_LAG_MS=5e3;function createRunners(client,workflow,defaultBranch){let{actions}=client.rest,ofWorkflow={...client.repo,workflow_id:workflow};async function dispatch(inputs){try{let{data}=await actions.
createWorkflowDispatch({...ofWorkflow,ref:defaultBranch(),inputs,return_run_details:!0});return external_exports.object({workflow_run_id:external_exports.number()}).parse(data).workflow_run_id}catch(error){
throw hasStatus(error,404,422)?new LastingFault(`GitHub would not start \`${workflow}\` (${messageOf(error)}). It must be enabled, on the default branch, with a \`workflow_dispatch\` input named \`job\`.`):
error}}async function findResult(run){let artifact=(await unless([404],actions.listWorkflowRunArtifacts({...client.repo,run_id:run,name:RESULT_ARTIFACT})))?.data.artifacts[0];if(!artifact)return null;
if(artifact.size_in_bytes>RESULT_LIMITS.bytes)return lost("its result was refused: it is too large");let archive=await unless([404,410],actions.downloadArtifact({...client.repo,artifact_id:artifact.id,
archive_format:"zip"}));return archive?unpack(archive.data):lost("its result has expired")}return{async dispatch(job,lookFirst){return(lookFirst?await actions.listWorkflowRuns({...ofWorkflow,event:"wo\
rkflow_dispatch",per_page:100}):null)?.data.workflow_runs.findLast(run=>run.display_title.endsWith(` ${job}`))?.id??dispatch({job})},async sight(run,workEnded){let found=await findResult(run);if(found)
return found;let ofRun={...client.repo,run_id:run},jobs=await unless([404],actions.listJobsForWorkflowRun({...ofRun,filter:"all"})),work=jobs?.data.jobs.find(({name})=>/(^|\/ )work$/.test(name));if(!workEnded&&
jobs&&work?.status!=="completed"){let whole=await unless([404],actions.getWorkflowRun(ofRun)),since=work?.status==="in_progress"?Date.parse(work.started_at):null;if(whole&&whole.data.status!=="complet\
ed")return{state:"running",since}}await sleep(LIST_LAG_MS);let started=work?!!(work.steps?.length||work.runner_name):jobs?.data.total_count!==0,why=`${started?"it left no result":"it never started"} (${client.
webUrl}/actions/runs/${run})`;return await findResult(run)??{state:"lost",started,why}},async stop(run){await unless([404,409],actions.cancelWorkflowRun({...client.repo,run_id:run}))},async wakeController(){
await dispatch({})}}}function lost(why){return{state:"lost",started:!0,why}}function unpack(archive){let data;try{let files=unzipSync(new Uint8Array(external_exports.instanceof(ArrayBuffer).parse(archive)),
{filter:({name,originalSize})=>name===RESULT_FILE&&originalSize<=RESULT_LIMITS.bytes});data=JSON.parse(new TextDecoder().decode(files[RESULT_FILE]))}catch{return lost(`its result was refused: the arch\
ive holds no readable ${RESULT_FILE} within the size limit`)}let why=unstartedSchema.safeParse(data).data?.unstarted;if(why!==void 0)return{state:"lost",started:!1,why};let parsed=resultSchema.safeParse(
data);if(parsed.success)return{state:"finished",result:parsed.data};let[issue]=parsed.error.issues;return lost(`its result was refused at ${issue?.path.join(".")}: ${issue?.message}`)}var CONFIG_PATHS=[CONFIG_PATH,CONFIG_PATH.replace(/yml$/,"yaml")],LABELLED=`number state labels(first: 100) { nodes { name } }
  timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { id createdAt actor { login } label { name } } }
  }`,LABELLED_PAGE=`issues(first: 50, after: $after, states: [OPEN], labels: $labels) {
  pageInfo { hasNextPage endCursor } nodes { ${LABELLED} }
}`,NAMES="... on Tree { entries { name } }",FILES=`... on Tree { entries { name object { ${BLOB} } } }`,SURVEY=repositoryQuery("$labels: [String!], $after: String, $thread: Int!, $hasThread: Boolean!",
`defaultBranchRef { name target { oid } }
  loopClaim: object(expression: "refs/heads/${STATE_BRANCH}:${LOOP_CLAIM_PATH}") { ${BLOB} }
  lessons: object(expression: "refs/heads/${STATE_BRANCH}:${LESSONS_FILE}") { ${BLOB} }
  workflow: object(expression: "HEAD:.github/workflows/orchestrate.yml") { ${BLOB} }
  runs: object(expression: "refs/heads/${STATE_BRANCH}:${RUNS_FOLDER}") { ${FILES} }
  roles: object(expression: "HEAD:${ROLES_FOLDER}") { ${FILES} }
  claudeAgents: object(expression: "HEAD:${CLAUDE_AGENTS_FOLDER}") { ${FILES} }
  yml: object(expression: "HEAD:${CONFIG_PATHS[0]}") { ${BLOB} }
  yaml: object(expression: "HEAD:${CONFIG_PATHS[1]}") { ${BLOB} }
  manifest: object(expression: "HEAD:package.json") { ${BLOB} }
  ${MANIFESTS.map((name,index)=>`manifest${index}: object(expression: "HEAD:${name}") { ${BLOB} }`).join(`
`)}
  topLevel: object(expression: "HEAD:") { ${NAMES} }
  workflows: object(expression: "HEAD:.github/workflows") { ${NAMES} }
  hinted: issueOrPullRequest(number: $thread) @include(if: $hasThread) { ... on Issue { ${LABELLED} } }
  ${LABELLED_PAGE}`),MORE_LABELLED=repositoryQuery("$labels: [String!], $after: String",LABELLED_PAGE),labelledSchema=external_exports.object({number:external_exports.number(),state:external_exports.string(),
labels:namesSchema,timelineItems:nodesOf(external_exports.object({id:external_exports.string(),createdAt:timeSchema,actor:loginSchema,label:external_exports.object({name:external_exports.string()})}))}),
pageSchema2=external_exports.object({issues:external_exports.object({pageInfo:external_exports.object({hasNextPage:external_exports.boolean(),endCursor:external_exports.string().nullable()}),nodes:external_exports.
array(labelledSchema.nullable())})}),folderSchema2=orOther(external_exports.object({entries:external_exports.array(external_exports.object({name:external_exports.string()}))})).transform(tree=>tree?.entries.
map(({name})=>name)??[]),filesSchema=orOther(external_exports.object({entries:external_exports.array(external_exports.object({name:external_exports.string(),object:orOther(blobSchema)}))})).transform(
tree=>tree?.entries.flatMap(({name,object})=>object?[{name,object}]:[])??[]),surveySchema=pageSchema2.extend({defaultBranchRef:external_exports.object({name:external_exports.string(),target:external_exports.
object({oid:external_exports.string()})}),loopClaim:orOther(blobSchema),lessons:orOther(blobSchema),workflow:orOther(blobSchema),runs:filesSchema,roles:filesSchema,claudeAgents:filesSchema,yml:orOther(
blobSchema),yaml:orOther(blobSchema),manifest:orOther(blobSchema),topLevel:folderSchema2,workflows:folderSchema2,hinted:orOther(labelledSchema).optional()}),manifestsSchema=external_exports.object(Object.
fromEntries(MANIFESTS.map((_,index)=>[`manifest${index}`,orOther(blobSchema)])));async function survey(client,thread){let labels=labelsOf([...BUILT_IN_FLOWS.keys()]),data=await client.query(inRepository(
surveySchema.loose()),SURVEY,{labels,thread:thread??0,hasThread:thread!==null}),labelled=await allPages(client,labels,data),byNumber=new Map([...labelled,data.hinted].flatMap(issue=>issue?[[issue.number,
issue]]:[])),runs=[],unreadable=[];for(let{name,object}of data.runs)if(/^\d+\.json$/.test(name))try{runs.push(await openRunFile(client,`${RUNS_FOLDER}/${name}`,object))}catch(error){if(!(error instanceof
UnreadableRun))throw error;unreadable.push({issue:Number.parseInt(name,10),why:error.message,damaged:error.isDamaged?object.oid:null})}let configs=[data.yml,data.yaml].flatMap((blob,index)=>blob?[{path:CONFIG_PATHS[index]??
CONFIG_PATH,text:wholeText(blob)}]:[]),roleFiles=Object.entries({[CLAUDE_AGENTS_FOLDER]:data.claudeAgents,[ROLES_FOLDER]:data.roles}).flatMap(([folder,files])=>files.map(({name,object})=>({path:`${folder}\
/${name}`,text:wholeText(object)}))),blobs=manifestsSchema.parse(data),manifests=Object.fromEntries(MANIFESTS.map((name,index)=>[name,blobs[`manifest${index}`]?.text??null]));return{defaultBranch:data.
defaultBranchRef.name,head:data.defaultBranchRef.target.oid,loopClaim:data.loopClaim&&{claim:readLoopClaim(data.loopClaim.text),version:data.loopClaim.oid},controlsItself:/^[^#\n]*\bmode:\s*["']?control\b/m.
test(data.workflow?.text??""),runs,unreadable,lessons:data.lessons?.text??"",labels:[...byNumber.values()].flatMap(startLabels),sources:{configs,packageJson:data.manifest?.text??null,manifests,topLevel:data.
topLevel,roleFiles},hasOwnCi:data.workflows.length>1}}async function labelsOfFlows(client,flows){let labels=labelsOf(flows),first=await client.query(inRepository(pageSchema2),MORE_LABELLED,{labels});return(await allPages(
client,labels,first)).flatMap(startLabels)}function labelsOf(flows){return flows.map(flow=>`${START_LABEL_PREFIX}${flow}`)}function wholeText({text,isTruncated}){return isTruncated?null:text}async function allPages(client,labels,{
issues}){let found=issues.nodes.filter(issue=>issue!==null);if(!issues.pageInfo.hasNextPage)return found;let next=await client.query(inRepository(pageSchema2),MORE_LABELLED,{labels,after:issues.pageInfo.
endCursor});return[...found,...await allPages(client,labels,next)]}function startLabels({number,state,labels,timelineItems}){return labels.flatMap(label=>{let event=timelineItems.findLast(item=>item.label.
name===label);return state!=="OPEN"||!label.toLowerCase().startsWith(START_LABEL_PREFIX)||!event?.actor?[]:[{id:`label-${event.id.replace(/[^\w-]/g,"")}`,issue:number,label,by:event.actor,at:event.createdAt}]})}function githubPorts(client,workflow,log,others={}){let{boardClient=null,publisher=null}=others,{repos,actions}=client.rest,writers=new Map,defaultBranch="",ports={reader:{async survey(thread){let found=await survey(
client,thread);if(defaultBranch=found.defaultBranch,publisher){let project=readProject(found.sources),publishing=!("problem"in project)&&project.config.ci?publisher:client;Object.assign(ports,{commits:createCommits(
publishing),pulls:createPulls(publishing)})}return found},labelsOfFlows:flows=>labelsOfFlows(client,flows),commentsSince:time=>commentsSince(client,time),readIssues:numbers=>readIssues(client,numbers),
filesAt:commit=>filesAt(client,commit),issueFacts:(issue,base)=>issueFacts(client,issue,base??defaultBranch),ownChecks:(commit,names)=>ownChecks(client,commit,names),observe:known=>observe(client,known),
async canWrite(username){if(!writers.has(username)){let reply=await unless([404],repos.getCollaboratorPermissionLevel({...client.repo,username}));writers.set(username,reply?.data.permission==="admin"||
reply?.data.permission==="write")}return writers.get(username)===!0},async heldCi(head_sha){let{data}=await actions.listWorkflowRunsForRepo({...client.repo,head_sha,status:"action_required",per_page:10});
return data.workflow_runs.map(run=>({name:run.name??run.path,url:run.html_url}))}},quota:client.quota,boards:createBoards(boardClient,client.repo),store:createStore(client),archive:createArchive(client),
runners:createRunners(client,workflow,()=>defaultBranch),commits:createCommits(client),issues:createIssues(client),pulls:createPulls(client),clock:{now:()=>client.now(),sleep:ms=>sleep2(ms)},log};return ports}function renewing(mint){let held=null,minting=null,renew=async()=>(held={token:await mint(),until:Date.now()+3e6},held.token);return async refused=>held&&held.token!==refused&&Date.now()<held.until?held.
token:(minting??=renew().finally(()=>{minting=null}),minting)}export{readBranch,control,githubPorts,renewing};
