import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{SIGNALS,checkWorkingTree,settingsOf}from"./chunk-64C7VMFA.js";import"./chunk-WTJ7I453.js";import"./chunk-2OSDJB2Q.js";import"./chunk-EFUQWKPD.js";import"./chunk-ZN6NU7DX.js";
import"./chunk-KRW3Z3M4.js";import"./chunk-BM3ALUNO.js";import"./chunk-YHDOHUZB.js";import"./chunk-E4CVJ2ZK.js";import{CONTROL_WRITES,agrees,examineRepository,failed,findOrigin,
modelsOf,passed,trying,unneeded,untried,warning}from"./chunk-P5WR2WTZ.js";import{EXIT}from"./chunk-GCCNLABK.js";import{findAddresses,withGitHub}from"./chunk-E7NKA2TU.js";import{openSite,
readKeys,requireSandbox}from"./chunk-CDYMKPBX.js";import"./chunk-ZNX7E3AE.js";import"./chunk-YEAAMPSY.js";import"./chunk-7QT5RENP.js";import{APPARMOR_SWITCH,ISOLATION}from"./chunk-3SI43H3L.js";
import"./chunk-CPS45RSP.js";import"./chunk-EDQRPBCL.js";import"./chunk-KPVOPPPT.js";import"./chunk-OT6EQ4S6.js";import{findPlace}from"./chunk-3MKGUD65.js";import"./chunk-KUYX3ZIZ.js";
import"./chunk-RGP4DCZG.js";import"./chunk-OH4IDDEB.js";import{Refusal,accepted}from"./chunk-T6NYN2FG.js";import{diagnose,openAccount}from"./chunk-52UUPPN6.js";import{asError,usuallyPasses}from"./chunk-5BMYCJ55.js";
import{isKey,openKeyring}from"./chunk-VWHA4AR2.js";import"./chunk-WYY47DV2.js";import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";import"./chunk-MLWV4IUH.js";import"./chunk-L7UH5V4J.js";
import"./chunk-HEXDQV6N.js";import{APIConnectionError}from"./chunk-3XE5WT2T.js";import"./chunk-PZ5OWHCG.js";import"./chunk-M7DSAGWC.js";import"./chunk-KC5WGXMU.js";import"./chunk-WAK3EPSH.js";
import"./chunk-66ZTQFD2.js";import{MUTATIONS_PER_REQUEST as MUTATIONS_PER_REQUEST2,Unfit,change,filesAt,openBoard,readLayout,refusalIn}from"./chunk-A3ESROIV.js";import"./chunk-KO7VM3OB.js";
import"./chunk-PXPEKI7W.js";import"./chunk-FAFI4ECB.js";import"./chunk-5Q6CFBGZ.js";import"./chunk-33NMJDVI.js";import"./chunk-T4KC6BA3.js";import"./chunk-WN64NXL5.js";
import"./chunk-Y6NEOGHQ.js";import"./chunk-HWE32VY5.js";import{require_dist}from"./chunk-2B7XL2M5.js";import"./chunk-6CSTFMF2.js";import"./chunk-QKVZADMS.js";import"./chunk-JVESH5OW.js";
import"./chunk-H6TTUNKX.js";import{inRepository,repositoryQuery,threadSchema}from"./chunk-AT3L7SJM.js";import"./chunk-YELRA2LB.js";import{TREE_BATCH}from"./chunk-CLWEBHZW.js";import"./chunk-MF3BYZOU.js";
import"./chunk-6O322ELF.js";import{checkTitle}from"./chunk-JYQS33FJ.js";import"./chunk-HX7ZTBW4.js";import"./chunk-RLOYPFJF.js";import"./chunk-2ODX37JR.js";import{MAX_BODY_BYTES}from"./chunk-FRLUZFOJ.js";
import"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";import"./chunk-WULXJPEX.js";import"./chunk-FYEUBYNC.js";import"./chunk-3R3SFLH7.js";import"./chunk-XZKVMXSO.js";
import{isRed,passesAll}from"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import"./chunk-S5V7V5JU.js";import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";import{MUTATIONS_PER_REQUEST}from"./chunk-PWKIOYXV.js";
import{hasStatus,isPassing,unless}from"./chunk-YIALP7QO.js";import{LastingFault,RateLimited}from"./chunk-AKDM2JDF.js";import{number,object,record,string,unknown}from"./chunk-R7LAYHVP.js";
import{messageOf}from"./chunk-MAOZV7DB.js";import{__toESM}from"./chunk-5EDSCTC2.js";import{constants}from"node:os";var TIMEOUT_MS=2e4,VARIABLES={anthropic:"ANTHROPIC_API_KEY",openai:"OPENAI_API_KEY"},AGAIN="Check the network, and try again.";async function modelFindings(uses,keyring2,runsOnGitHub){if(uses.length===
0)return[passed("models","The config uses none, so no key is needed.")];let lacking=runsOnGitHub?untried:failed;async function tryService(service){let models=uses.filter(use=>use.service===service).map(
({model})=>model),without=finding=>[finding,untried("models",`There is no key to try ${models.join(", ")} with.`)];if(service==="anthropic"||service==="openai"){let[key,variable]=[keyring2.keys[service],
VARIABLES[service]],fix=`Run \`export ${variable}=<your key>\`.`;if(!key)return without(lacking("key",`${variable} is not set here.`,fix));if(!isKey(key))return without(failed("key",`${variable} is ma\
lformed.`,fix))}if(service==="openai")return Promise.all(models.map(model=>tryOpenAi(model,keyring2)));let account=await openAccount(service,keyring2);if("stop"in account)return without(lacking("key",
"message"in account.stop?account.stop.message:account.stop.reason));let here=service==="anthropic"?{...account,login:`${VARIABLES.anthropic} in this shell`}:account;return Promise.all(models.map(model=>tryClaude(
model,here)))}let services=new Set(uses.map(({service})=>service));return(await Promise.all([...services].map(tryService))).flat()}async function tryClaude(model,account){let{client,service}=account,body={
model,messages:[{role:"user",content:"Hi"}]},signal=AbortSignal.timeout(TIMEOUT_MS);try{try{return await client.post("/v1/messages/count_tokens",{body,signal}),passed("models",`${model}: ${service} ta\
kes the key. That was free, and says nothing of your credit.`)}catch(error){if(error instanceof APIConnectionError||hasStatus(error,401))throw error}return await client.beta.messages.stream({...body,max_tokens:1},
{signal}).finalMessage(),passed("models",`${model}: ${service} takes the key, and answered with one token.`)}catch(error){let fault=diagnose(asError(error),model,account);return fault.kind==="passing"?
untried("models",`${model}: ${service} gave no answer (${fault.message}).`,AGAIN):failed("models",`${model}: ${service} refused.`,fault.message)}}async function tryOpenAi(model,{env,keys,redact}){let silent=why=>untried(
"models",`${model}: OpenAI gave no answer (${why}).`,AGAIN),base=env.OPENAI_BASE_URL?.replace(/\/+$/,"")||"https://api.openai.com/v1";try{let{ok,status}=await fetch(`${base}/models/${encodeURIComponent(
model)}`,{headers:{authorization:`Bearer ${keys.openai}`},signal:AbortSignal.timeout(TIMEOUT_MS)});if(ok)return passed("models",`${model}: OpenAI takes the key. That was free, and says nothing of your\
 credit.`);if(usuallyPasses(status))return silent(`status ${status}`);if(status===403)return untried("models",`${model}: the key may not read OpenAI's list of models.`);let fix=status===401?`Check ${VARIABLES.
openai} in this shell.`:"Check the agent's `model` in the config.";return failed("models",`${model}: OpenAI refused, with status ${status}.`,fix)}catch(error){return silent(redact(asError(error).message))}}var BRANCH_PREFIX="orchestrate-doctor/",TITLE_PREFIX="[orchestrate doctor] ",TRIAL_WORKFLOW="orchestrate-doctor.yml",TRIAL_WORKFLOW_PATH=`.github/workflows/${TRIAL_WORKFLOW}`,MOST_COMMITS=5,commitMessage=what=>`${TITLE_PREFIX}${what}\
 [skip ci]`;async function inspectScratch(client){let{rest,repo}=client,{data}=await rest.repos.get(repo),page={...repo,per_page:100},commits=(await unless([404,409],rest.repos.listCommits(page)))?.data??
[],[head]=commits;if(!head)throw new Refusal(`${data.full_name} has no commits, and the trial needs one. Add a README.`);if(data.permissions?.push===!1||data.archived||!data.has_issues)throw new Refusal(
`The trial needs issues turned on in ${data.full_name}, and a token that may write to it.`);let threads=(await rest.issues.listForRepo({...page,state:"all",sort:"created",direction:"asc"})).data,branches=(await rest.
git.listMatchingRefs({...repo,ref:"heads/"})).data,workflows=await filesAt(client,head.sha).list(".github/workflows"),signs={[`more than ${MOST_COMMITS} commits`]:commits.filter(({commit})=>!commit.message.
startsWith(TITLE_PREFIX)).length>MOST_COMMITS,"other branches":branches.filter(({ref})=>!ref.startsWith(`refs/heads/${BRANCH_PREFIX}`)).length>1,"issues or pull requests":threads.some(({title})=>!title.
startsWith(TITLE_PREFIX)),workflows:workflows.some(path=>path!==TRIAL_WORKFLOW_PATH),"stars or forks":data.stargazers_count+data.forks_count>0};return{nodeId:data.node_id,defaultBranch:data.default_branch,
signsOfUse:Object.entries(signs).flatMap(([sign,isSeen])=>isSeen?[sign]:[])}}function whatItMakes(name,{defaultBranch}){return`In ${name} this will make, and then remove:
  - ${TRIAL_WORKFLOW_PATH} on ${defaultBranch}, run twice (about 3 minutes of runner time)
  - up to 6 branches under ${BRANCH_PREFIX}
  - a project of the repository's owner, if the token has the \`project\` scope
It will leave behind 6 closed issues, up to 2 closed pull requests, 2 commits on ${defaultBranch} and the workflow's logs.
No model is called.
`}import{setTimeout as sleep}from"node:timers/promises";var NOT_COPING="Orchestrate does not cope with this. Please report it, with this output.";async function until({signal,patience},look,limitMs=patience.lagMs){let start=Date.now();for(let waitedMs=0;waitedMs<=
limitMs;waitedMs=Date.now()-start){let value=await look();if(value)return{value,waitedMs};await sleep(patience.pollMs,null,{signal})}return null}function refusalOf(statuses,request){return request.then(
()=>null,error=>{if(hasStatus(error,...statuses))return messageOf(error);throw error})}async function makeBranch({client,base},name){let branch=BRANCH_PREFIX+name;return await client.rest.git.createRef(
{...client.repo,ref:`refs/heads/${branch}`,sha:base.commit}),branch}async function putFile({client},branch,path,text,sha){let{data}=await client.rest.repos.createOrUpdateFileContents({...client.repo,branch,
path,message:commitMessage(`Write ${path}`),content:Buffer.from(text).toString("base64"),...sha&&{sha}});return{blob:data.content?.sha??"",commit:data.commit.sha??"",tree:data.commit.tree?.sha??""}}function lagFinding(what,seen,{
lagMs}){let subject="read lag";if(!seen)return warning(subject,`${what} did not show within ${lagMs/1e3} s. Orchestrate looks again three minutes after a write that it is unsure of. A longer lag could\
 double it.`);let when=seen.waitedMs===0?"at the first look":`after ${Math.ceil(seen.waitedMs/1e3)} s`;return passed(subject,`${what} showed ${when}. Orchestrate copes with that.`)}var ownerSchema=inRepository(object({owner:object({id:string()})})),createdSchema=object({projectV2:object({id:string(),url:string()})}),addedSchema=object({item:object({id:string()})}),BOARD_PROBE=["\
board",async trial=>{let{owner}=await trial.client.query(ownerSchema,repositoryQuery("","owner { id }")),input={ownerId:owner.id,title:`${TITLE_PREFIX}A board`};try{let[made]=await change(trial.client,
[{name:"createProjectV2",input,selection:"projectV2 { id url }"}]);if(made?.rejected)return untried("board",`No project could be made: ${made.rejected}`);let project=createdSchema.parse(made?.payload).
projectV2;return trial.made.projects.push(project),await useBoard(trial,project.id)}catch(error){if(error instanceof Unfit)return failed("board",messageOf(error),NOT_COPING);let cause=refusalIn(error);
if(cause===null)throw error;return untried("board",`No project could be used: ${cause}.`,"Run `gh auth refresh -s project`.")}}];async function useBoard({client,parent,signal},projectId){let before=(await readLayout(
client,projectId)).status.options,board=await openBoard(client,projectId),after=(await readLayout(client,projectId)).status.options,options=before.every(old=>after.some(({id})=>id===old.id))?passed("b\
oard","The built-in Status took Orchestrate's options, and its own kept their ids."):failed("board","Adding options to Status replaced its own, so cards would lose their column.",NOT_COPING),add={name:"\
addProjectV2ItemById",input:{projectId,contentId:parent.nodeId},selection:"item { id }"},[itemId,again]=(await change(client,[add,add])).map(({payload})=>addedSchema.safeParse(payload).data?.item.id);
if(!itemId||itemId!==again)return[options,failed("repeated cards","Adding an issue twice did not give one card both times.",NOT_COPING)];signal.throwIfAborted();let values=Array.from({length:MUTATIONS_PER_REQUEST2},
(_,number2)=>({name:"updateProjectV2ItemFieldValue",input:{projectId,itemId,fieldId:board.attemptField,value:{number:number2}},selection:"clientMutationId"})),refusal=await change(client,values).then(
outcomes=>outcomes.find(({rejected})=>rejected)?.rejected,error=>isPassing(error)?messageOf(error):Promise.reject(error)),what=`${values.length} changes to cards in one request`;return[options,passed(
"repeated cards","Adding an issue twice gives the same card, as Orchestrate expects."),refusal?failed("batches",`${what} failed: ${refusal}`,NOT_COPING):passed("batches",`GitHub made ${what}.`)]}async function cleanUp(trial){let{client,defaultBranch:branch,made}=trial,{rest,repo}=client,left=[],attempt=(what,act)=>act().catch(error=>{left.push(`${what} (${messageOf(error)})`)});await attempt(
`a run of ${TRIAL_WORKFLOW}`,()=>stopRuns(trial)),await attempt(TRIAL_WORKFLOW_PATH,async()=>{let file={...repo,path:TRIAL_WORKFLOW_PATH},found=(await unless([404],rest.repos.getContent({...file,ref:branch})))?.
data;found&&"sha"in found&&await rest.repos.deleteFile({...file,branch,sha:found.sha,message:commitMessage("Remove the workflow")})});let close=number2=>rest.issues.update({...repo,issue_number:number2,
state:"closed"});for(let number2 of made.issues)await attempt(`#${number2}`,()=>close(number2));await attempt(`issues named ${TITLE_PREFIX}...`,async()=>{for(let{number:number2,pull_request}of await openThreads(
client))await attempt(`#${number2}`,()=>pull_request?rest.pulls.update({...repo,pull_number:number2,state:"closed"}):close(number2))}),await attempt(`branches under ${BRANCH_PREFIX}`,async()=>{for(let{
ref}of(await rest.git.listMatchingRefs({...repo,ref:`heads/${BRANCH_PREFIX}`})).data)await attempt(ref,()=>rest.git.deleteRef({...repo,ref:ref.replace("refs/","")}))});for(let{id:projectId,url}of made.
projects)await attempt(url,async()=>{let[outcome]=await change(client,[{name:"deleteProjectV2",input:{projectId},selection:"clientMutationId"}]);if(outcome?.rejected)throw new Error(outcome.rejected)});
return left}async function openThreads({paginate,rest,repo}){return(await paginate(rest.issues.listForRepo,{...repo,state:"open",per_page:100})).filter(({title})=>title.startsWith(TITLE_PREFIX))}async function stopRuns({
client:{rest,repo},patience,made}){let cancelled=new Set;async function haveEnded(){let listed=await unless([404],rest.actions.listWorkflowRuns({...repo,workflow_id:TRIAL_WORKFLOW})),known=await Promise.
all(made.runs.map(run_id=>rest.actions.getWorkflowRun({...repo,run_id}))),running=[...listed?.data.workflow_runs??[],...known.map(({data})=>data)].filter(({status})=>status!=="completed");for(let{id}of running)
cancelled.has(id)||(await unless([404,409],rest.actions.cancelWorkflowRun({...repo,run_id:id})),cancelled.add(id));return running.length===0}let uninterrupted={patience,signal:new AbortController().signal};
if(!await until(uninterrupted,haveEnded,patience.runMs/5))throw new Error("it was cancelled, and has not ended")}var FILE="orchestrate-doctor.txt",GIT_PROBES=[["saving state",savingState],["landing",landing],["large commits",largeTree]];async function savingState(trial){let{client}=trial,branch=await makeBranch(
trial,"state"),first=await putFile(trial,branch,FILE,"first"),seen=await until(trial,async()=>(await filesAt(client,`refs/heads/${branch}`).read([FILE])).length>0),written=[],race=text=>refusalOf([409,
422],putFile(trial,branch,FILE,text,first.blob).then(({blob})=>written.push(blob))),racers=[race("one"),race("other")];await Promise.allSettled(racers),await Promise.all(racers);let findings=[lagFinding(
"A saved file",seen,trial.patience)];if(written.length>1)return[...findings,failed("saving state","Two racing writes over one version were both accepted.",NOT_COPING)];let sha=written[0]??first.blob;await client.
rest.repos.deleteFile({...client.repo,branch,path:FILE,sha,message:commitMessage("Delete")});let stale=await refusalOf([404,409,422],putFile(trial,branch,FILE,"stale",sha))===null?"makes the file anew\
, which Orchestrate undoes":"is refused";return[...findings,passed("saving state",`Of two racing writes over one version, ${written.length} won. The loser reads again.`),passed("deleted state",`A writ\
e over the version of a deleted file ${stale}. It copes either way.`)]}async function landing(trial){let{rest,repo}=trial.client,[base,head]=[await makeBranch(trial,"run"),await makeBranch(trial,"task")],
{commit}=await putFile(trial,head,FILE,"task"),{data:pull}=await rest.pulls.create({...repo,base,head,title:`${TITLE_PREFIX}A task`}),move=sha=>rest.git.updateRef({...repo,ref:`heads/${base}`,sha,force:!1});
await move(commit);let merged=await until(trial,async()=>(await rest.pulls.get({...repo,pull_number:pull.number})).data.merged),refusal=await refusalOf([409,422],move(trial.base.commit));return[passed(
"landing",`A fast-forward of a branch other than the default ${merged?"marked its pull request merged":"did not mark its pull request merged, so Orchestrate closes it"}. It copes either way.`),/fast.forward/i.
test(refusal??"")?passed("lost race","A move that is no fast-forward is refused in the words that Orchestrate expects."):failed("lost race",`A move that is no fast-forward was ${refusal?`refused with \
"${refusal}"`:"accepted"}.`,NOT_COPING)]}async function largeTree({client,base}){let{entries,characters}=TREE_BATCH,tree=Array.from({length:entries},(_,index)=>({path:`orchestrate-doctor-${index}.txt`,
mode:"100644",type:"blob",content:`${index}`.padEnd(characters/entries,".")})),request=client.rest.git.createTree({...client.repo,base_tree:base.tree,tree}),refusal=await refusalOf([413,422,502,504],request),
size=`${entries} files and ${characters/1e6} MB in one request, where Orchestrate splits a commit,`;return refusal===null?passed("large commits",`${size} were accepted.`):failed("large commits",`${size}\
 were refused: ${refusal}`,NOT_COPING)}var SUB_ISSUES=repositoryQuery("$number: Int!","issue(number: $number) { subIssues(first: 1) { totalCount } }"),countSchema=inRepository(object({issue:object({subIssues:object({totalCount:number()})})})),
TURNED_DOWN=["UNPROCESSABLE","VALIDATION","NOT_FOUND"],ISSUE_PROBES=[["batches",batches],["long text",longText]];async function batches(trial){let{client,parent,nodeId:repositoryId}=trial,inputs=Array.
from({length:MUTATIONS_PER_REQUEST},(_,index)=>({repositoryId,parentIssueId:parent.nodeId,title:`${TITLE_PREFIX}Task ${index+1}`})),what=`${inputs.length} sub-issues in one request`,start=Date.now(),made;
try{made=(await client.mutate("createIssue",inputs,"issue { id number }",object({issue:threadSchema}))).map(({issue})=>issue)}catch(error){if(error instanceof LastingFault||error instanceof RateLimited)
throw error;return[failed("batches",`Making ${what} failed: ${messageOf(error)}`,NOT_COPING)]}trial.made.issues.push(...made.map(({number:number2})=>number2));let seconds=((Date.now()-start)/1e3).toFixed(
1),seen=await until(trial,async()=>{let{issue}=await client.query(countSchema,SUB_ISSUES,{number:parent.number});return issue.subIssues.totalCount===made.length});return[passed("batches",`GitHub made ${what}\
, in ${seconds} s of the 10 that it allows.`),lagFinding("The list of sub-issues",seen,trial.patience),await repeatedLink(trial,made.map(({nodeId})=>nodeId))]}async function repeatedLink({client},[issueId,
one,other]){let link=blockingIssueId=>({name:"addBlockedBy",input:{issueId,blockingIssueId},selection:"clientMutationId"}),{data,failure}=await client.tryMutations([link(one),link(one),link(other)]),errors=failure?.
errors??[],said=errors.map(({type,message})=>`${type}, "${message}"`).join("; "),saw=`A repeated blocker in a batch is ${said?`refused (${said})`:"accepted"}`;return data?.m0&&data.m2&&errors.every(({
type,path})=>path?.[0]==="m1"&&TURNED_DOWN.includes(type))?passed("repeated links",`${saw}, and the rest of the batch goes through. Orchestrate copes with that.`):failed("repeated links",`${saw}, in a\
 way that fails the whole batch.`,NOT_COPING)}async function longText(trial){let{rest,repo}=trial.client,onParent={...repo,issue_number:trial.parent.number},what=`A comment of ${MAX_BODY_BYTES} charac\
ters, Orchestrate's longest,`,refusal=await refusalOf([422],rest.issues.createComment({...onParent,body:"x".repeat(MAX_BODY_BYTES)}));if(refusal!==null)return[failed("long text",`${what} was refused: ${refusal}`,
NOT_COPING)];let seen=await until(trial,async()=>(await rest.issues.listComments(onParent)).data.length>0);return[passed("long text",`${what} was accepted.`),lagFinding("A new comment",seen,trial.patience)]}var reportSchema=object({replies:record(string(),object({status:number(),refusal:string().nullable()})),kept:record(string(),unknown())});function jobRequests({base,defaultBranch},added,behind){let branch=`${BRANCH_PREFIX}\
job`,sha="{{commit.sha}}",post=(name,path,body,...keep)=>({name,method:"POST",path,body,keep}),file={path:"orchestrate-doctor.txt",mode:"100644",type:"blob",content:"job"},message=commitMessage("A job");
return[post("tree","git/trees",{base_tree:added.tree,tree:[file]},"sha"),post("commit","git/commits",{message,tree:"{{tree.sha}}",parents:[added.commit]},"sha","verification.verified"),post("branch","\
git/refs",{ref:`refs/heads/${branch}`,sha},"ref"),post("check","check-runs",{name:"orchestrate-doctor",head_sha:sha,status:"completed",conclusion:"success"}),post("status",`statuses/${sha}`,{context:"\
orchestrate-doctor",state:"success"}),post("pull","pulls",{title:`${TITLE_PREFIX}A job`,head:branch,base:defaultBranch,draft:!0},"node_id"),post("ready","graphql",{query:"mutation($id: ID!) { markPull\
RequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }",variables:{id:"{{pull.node_id}}"}}),post("old","git/refs",{ref:`refs/heads/${BRANCH_PREFIX}old`,sha:base.commit}),{name:"mo\
ve",method:"PATCH",path:`git/refs/heads/${behind}`,body:{sha:added.commit,force:!1}},{name:"workflow",method:"PUT",path:"contents/.github/workflows/orchestrate-doctor-empty.yml",body:{message,branch,content:Buffer.
from(`# Holds no job.
`).toString("base64")}},post("dispatch",`actions/workflows/${TRIAL_WORKFLOW}/dispatches`,{ref:defaultBranch,return_run_details:!0},"workflow_run_id")]}function judgeReplies({replies,kept}){function accepted2(subject,names,good,bad){
for(let name of names){let reply=replies[name];if(!reply)return untried(subject,"A request that it needs was refused.");let said=`${name}: ${reply.status}, "${reply.refusal}"`;if(reply.status>=500||/rate limit/i.
test(said))return untried(subject,`GitHub gave no answer (${said}).`);if(reply.refusal!==null)return bad(said)}return passed(subject,good)}let needed=(subject,names,good)=>accepted2(subject,names,good,
said=>/not permitted to create or approve/.test(said)?untried(subject,"This repository does not let Actions open them.","Allow it under Settings \u2192 Actions \u2192 General."):failed(subject,`The jo\
b's token was refused (${said}).`,NOT_COPING));return[needed("publishing",["tree","commit","branch","check","status"],"The job's token made a commit, a branch, a check run and a status."),needed("pull\
 requests",["pull","ready"],"The job's token opened a draft, and marked it ready."),signature(kept["commit.verification.verified"]),accepted2("inherited workflows",["old","move"],"The job's token may \
branch from before a person's change to a workflow, and move a branch over it.",said=>failed("inherited workflows",`The job's token may not carry a person's change to a workflow (${said}). Orchestrate\
 does not cope: a run stops if its base gains one.`,"Change workflows between runs. If one stops so, merge the base into the run's branch yourself, and retry.")),workflowBan(replies.workflow,kept["bra\
nch.ref"]!==void 0),needed("dispatch",["dispatch"],"The job's token may dispatch a workflow.")]}function signature(isVerified){return isVerified===void 0?untried("signatures","The job made no commit."):
isVerified?passed("signatures","GitHub signs the job's commits, so a rule may require signatures."):warning("signatures","GitHub does not sign the job's commits. Orchestrate copes unless a rule requir\
es that.","If a rule requires signatures, exclude `orchestrate-state` and `orchestrate/*`, and merge by squashing.")}function workflowBan(reply,hadBranch){let subject="workflow ban";return reply?.refusal===
null?failed(subject,"The job's token committed a workflow file.",NOT_COPING):hadBranch&&[403,404,422].includes(reply?.status??0)&&!/rate limit/i.test(reply?.refusal??"")?passed(subject,"The job's toke\
n cannot commit a workflow file, which Orchestrate counts on."):untried(subject,"The request failed for another reason.")}var import_yaml=__toESM(require_dist(),1);var REQUESTS=String.raw`const { TOKEN, ORDERS, GITHUB_API_URL, GITHUB_GRAPHQL_URL, GITHUB_REPOSITORY } = process.env;
const send = ({ method, path, body }) =>
  fetch(path === 'graphql' ? GITHUB_GRAPHQL_URL : [GITHUB_API_URL, 'repos', GITHUB_REPOSITORY, path].join('/'), {
    method,
    headers: { authorization: 'token ' + TOKEN, 'content-type': 'application/json', 'x-github-api-version': '2022-11-28' },
    body: JSON.stringify(body),
  });
const { issue, requests } = JSON.parse(ORDERS);
const [replies, kept] = [{}, {}];
for (const request of requests) {
  const text = JSON.stringify(request).replace(/\{\{([\w.]+)\}\}/g, (whole, name) => kept[name] ?? whole);
  if (text.includes('{{')) continue;
  const response = await send(JSON.parse(text));
  const data = await response.json().catch(() => ({}));
  const refusal = response.ok ? (data.errors?.[0]?.message ?? null) : String(data.message);
  replies[request.name] = { status: response.status, refusal };
  for (const path of request.keep ?? []) kept[request.name + '.' + path] = path.split('.').reduce((at, key) => at?.[key], data);
}
const report = { method: 'POST', path: 'issues/' + issue + '/comments', body: { body: JSON.stringify({ replies, kept }) } };
if (!(await send(report)).ok) process.exit(1);
`,SANDBOX=`works() { bwrap --ro-bind / / --unshare-net ${ISOLATION.join(" ")} true && command -v nsenter; }
works && exit
[ "$RUNNER_ENVIRONMENT" = github-hosted ]
install() { sudo apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=120 bubblewrap; }
install || { sudo apt-get update; install; }
works && exit
sudo sysctl -w ${APPARMOR_SWITCH}=0
works
`,job=(runner,step,more={})=>({if:"inputs.orders","runs-on":runner,"timeout-minutes":5,...more,steps:[step]}),TRIAL_WORKFLOW_TEXT=`# Made by \`orchestrate doctor --live\`, which also removes it. It is s\
afe to delete.
${(0,import_yaml.stringify)({name:"Orchestrate doctor",on:{workflow_dispatch:{inputs:{orders:{description:"Set by doctor",type:"string"}}}},permissions:{},jobs:{token:job("ubuntu-latest",{env:{TOKEN:"\
${{ github.token }}",ORDERS:"${{ inputs.orders }}"},run:`node --input-type=module <<'END'
${REQUESTS}END
`},{permissions:Object.fromEntries(CONTROL_WRITES.map(scope=>[scope,"write"]))}),sandbox:job("ubuntu-latest",{run:SANDBOX}),slim:job("ubuntu-slim",{run:"uname -a"})}},{lineWidth:0})}`;var SUBJECT="the job's token and the runners",ACTIONS_BOT="github-actions[bot]",JOB_PROBE=[SUBJECT,async trial=>{let{rest,repo,webUrl}=trial.client,behind=await makeBranch(trial,"behind"),added;try{added=
await putFile(trial,trial.defaultBranch,TRIAL_WORKFLOW_PATH,TRIAL_WORKFLOW_TEXT)}catch(error){if(!(error instanceof LastingFault||hasStatus(error,404)))throw error;let fix=`Run \`gh auth refresh -s wor\
kflow\`, and see that no rule guards \`${trial.defaultBranch}\`.`;return untried(SUBJECT,"Your token could not commit the workflow.",fix)}let orders=JSON.stringify({issue:trial.parent.number,requests:jobRequests(
trial,added,behind)}),order={...repo,workflow_id:TRIAL_WORKFLOW,ref:trial.defaultBranch,inputs:{orders}},sent=await until(trial,()=>unless([404,422],rest.actions.createWorkflowDispatch({...order,return_run_details:!0})));
if(!sent)return untried(SUBJECT,"GitHub would not start the workflow.","Turn Actions on for the repository.");let run=object({workflow_run_id:number()}).safeParse(sent.value.data).data?.workflow_run_id;
if(!run)return failed("dispatch","A dispatch did not give the id of its run.",NOT_COPING);trial.made.runs.push(run),await conclusionOf(trial,run);let url=`${webUrl}/actions/runs/${run}`,runners=await runnerFindings(
trial,run,url),report=(await until(trial,()=>readReport(trial)))?.value;return report?[...runners,...judgeReplies(report),...await followDispatch(trial,report)]:[...runners,untried("the job's token",`\
The job left no report. See ${url}`)]}];async function conclusionOf(trial,run_id){let{rest,repo}=trial.client;return(await until(trial,async()=>(await unless([404],rest.actions.getWorkflowRun({...repo,
run_id})))?.data.conclusion,trial.patience.runMs))?.value??null}async function runnerFindings({client},run_id,url){let{jobs}=(await client.rest.actions.listJobsForWorkflowRun({...client.repo,run_id})).
data;function judge(name,subject,good,bad,fix){let job2=jobs.find(one=>one.name===name);return job2?.conclusion==="success"?passed(subject,good):job2?.conclusion==="failure"&&job2.steps?.length?failed(
subject,`${bad} See ${url}`,fix):untried(subject,`The job did not run to its end. See ${url}`,"Check the account's Actions minutes and runners.")}return[judge("sandbox","bubblewrap","It works on `ubun\
tu-latest`.","It does not work on `ubuntu-latest`, so no worker can start.","Give `work` another `runs-on`, such as `ubuntu-24.04`."),judge("slim","ubuntu-slim","The runner of the `control` job starts\
.","A job fails on it.","Give `control` `runs-on: ubuntu-latest`.")]}async function readReport({client,parent}){let body=(await client.paginate(client.rest.issues.listComments,{...client.repo,issue_number:parent.
number})).find(({user})=>user?.login===ACTIONS_BOT)?.body;return body?reportSchema.parse(JSON.parse(body)):null}async function followDispatch(trial,{replies,kept}){if(replies.dispatch?.refusal!==null)
return[];let subject="actor policies",run=kept["dispatch.workflow_run_id"];if(typeof run!="number")return[failed(subject,"The job's dispatch did not give the id of its run.",NOT_COPING)];let conclusion=await conclusionOf(
trial,run);if(conclusion===null)return[untried(subject,"The run that the job dispatched did not end in time.")];let fix=`Allow ${ACTIONS_BOT} and \`workflow_dispatch\` in the Actions policies.`;return[
["skipped","success"].includes(conclusion)?passed(subject,`Those of this repository let ${ACTIONS_BOT} start a run. Another's may differ.`):failed(subject,`A run that ${ACTIONS_BOT} started ended as ${conclusion}\
, so no worker could start.`,fix)]}var NOT_PROBED=[unneeded("custom refs","Orchestrate uses only branches."),untried("deleting branches","Orchestrate deletes a landed task's branch with `updateRefs`, so that a late push keeps it. If a \
workflow's token may not, every such branch stays.","See whether the branches of a first run go."),unneeded("held runs","It never approves the held runs of its own pull requests, and lands by a fast-f\
orward, which they cannot block."),unneeded("which writes count","It counts every write against GitHub's 500 an hour, and waits when told to."),unneeded("`mergeable`","It merges with git, and never re\
ads that field."),unneeded("repeated sub-issues","It makes a sub-issue with its parent, and never adds one afterwards."),unneeded("the limit on blockers","It does without a link that GitHub turns down\
."),unneeded("Apps on a user's project","It asks for a classic token there."),unneeded("closing references","It closes issues itself, and never calls `addCloseIssueReferences`."),unneeded("bubblewrap \
on `ubuntu-slim`","Only `control` runs there, and it has no sandbox."),unneeded("`cache-mode`","Its workflow has no cache."),unneeded("policies on outside commenters","It takes no outsider's command, \
whether their comment starts a run or not."),untried("the App","Its tokens and signed webhooks need a registered App and a public address.","Install it here, as docs/app.md says, and start a run.")];var PROBES=[...GIT_PROBES,...ISSUE_PROBES,JOB_PROBE,BOARD_PROBE],PATIENCE={pollMs:2e3,lagMs:3e4,runMs:10*6e4};async function tryLive(client,scratch,options){let{signal,tell,patience=PATIENCE,probes=PROBES}=options,
made={projects:[],issues:[],runs:[]},setting={...scratch,client,signal,patience,made},interrupted=subject=>untried(subject,"The trial was interrupted.");try{await cleanUp(setting);let trial={...setting,
...await begin(client,scratch)};made.issues.push(trial.parent.number);for(let[subject,run]of probes){let look=()=>run(trial).catch(error=>signal.aborted?interrupted(subject):Promise.reject(error));tell(
...signal.aborted?[interrupted(subject)]:await trying(subject,look))}tell(...NOT_PROBED)}catch(error){tell(failed("trial",`It could not begin: ${messageOf(error)}`,"Use a token that may write issues a\
nd contents there."))}finally{let left=await cleanUp(setting);tell(left.length===0?passed("clean-up","The workflow, the branches and any project are gone, and the issues are closed."):failed("clean-up",
`This may be left: ${left.join("; ")}.`,"Remove it by hand, or run this again."))}}async function begin({rest,repo},{defaultBranch}){let{sha}=(await rest.git.getRef({...repo,ref:`heads/${defaultBranch}`})).
data.object,{tree}=(await rest.git.getCommit({...repo,commit_sha:sha})).data,body="Made by `orchestrate doctor --live`, which closes it when it is done.",{data:issue}=await rest.issues.create({...repo,
title:`${TITLE_PREFIX}A trial`,body});return{base:{commit:sha,tree:tree.sha},parent:{number:issue.number,nodeId:issue.node_id}}}var LABELS={passed:"ok",warning:"WARNING",failed:"FAILED",untried:"not tried",unneeded:"not needed"},LABEL_WIDTH=12,count=(findings,wanted)=>findings.filter(({outcome})=>outcome===wanted).length;function statusOf(findings){
return count(findings,"failed")>0?"failed":count(findings,"untried")>0?"incomplete":"passed"}function describeFinding({subject,outcome,saw,fix}){let lines=[`${subject}: ${saw}`,...fix?[`\u2192 ${fix}`]:
[]].join(`
`);return LABELS[outcome].padEnd(LABEL_WIDTH)+lines.replaceAll(`
`,`
${" ".repeat(LABEL_WIDTH)}`)}function summarize(findings){let words={failed:"failed",warning:"with a warning",untried:"not tried",passed:"ok"},counts=Object.keys(words).filter(outcome=>count(findings,
outcome)>0).map(outcome=>`${count(findings,outcome)} ${words[outcome]}`),next={failed:" Mend what failed, then run this again.",incomplete:" Nothing that was tried failed.",passed:""};return`
${counts.join(", ")}.${next[statusOf(findings)]}`}async function doctor(options,output){let{repo,live,yes,force}=options;if(repo!==void 0&&!/^[\w-]+\/[\w.-]+$/.test(repo))throw new Refusal("`--repo` takes OWNER/NAME, as in `--repo owner/repo`.");if(!live&&
(yes||force))throw new Refusal("`--yes` and `--force` go with `--live`. Without it, doctor only reads.");let findings=[],tell=(...more)=>{findings.push(...more);for(let finding of more)output.say(describeFinding(
finding))},leaving=new AbortController;await(live?tryGitHub(options,tell,leaving,output):examine(options,tell,leaving));let status=statusOf(findings);return output.say(summarize(findings)),output.document(
()=>({status,findings})),leaving.signal.aborted?leaving.signal.reason:status==="failed"?EXIT.needsPerson:EXIT.done}function catchSignals(leaving,then=()=>{}){for(let signal of SIGNALS)process.on(signal,
()=>{leaving.abort(128+constants.signals[signal]),then()});return leaving.signal}async function examine({repo,checks},tell,leaving){let place=await findPlace(process.cwd()).catch(error=>{if(!repo)throw new Refusal(
`${messageOf(error)} Or name one on GitHub with \`--repo OWNER/NAME\`.`)}),origin=place?await findOrigin(place.root,findAddresses().serverUrl):null,name=repo??origin,isAnother=origin!==null&&origin.toLowerCase()!==
name?.toLowerCase(),site=place&&!isAnother?await openSite(place):null,onGitHub=await examineGitHub(name,tell),project=site?.project??onGitHub?.project,uses=project&&usesOf(project);site&&uses&&tell(configFinding(
site.project,uses)),Array.isArray(uses)?tell(...await modelFindings(uses,keyring(),onGitHub?.hasWorkflow??!1)):tell(untried("models","Which they are depends on the config."));let sandbox=await requireSandbox(
site?[site.place.root,site.place.gitDirectory]:[]).then(()=>passed("sandbox","It opens on this machine."),error=>(onGitHub?.hasWorkflow?warning:failed)("sandbox","Local runs cannot start.",messageOf(error)));
tell(sandbox),site?checks?!Array.isArray(uses)||sandbox.outcome!=="passed"?tell(untried("checks","They need the config and the sandbox.")):tell(...await checkFindings(site,catchSignals(leaving))):tell(
untried("checks","`--no-checks` left them out.","Run `orchestrate validate`.")):tell(untried("checks",`This folder is no checkout of ${name}.`,"Run this in one."))}var keyring=()=>openKeyring({keys:readKeys()},
process.env),usesOf=project=>"problem"in project?project:modelsOf(project);function configFinding(project,uses){return"problem"in uses?failed("config","No run can start from the working tree.",uses.problem):
passed("config",`${accepted(project).configPath}, or the defaults in its absence, can start every flow.`)}async function examineGitHub(name,tell){let left="The workflow, its secrets, the settings, the\
 branch rules and the board were not read.";if(!name)return tell(untried("GitHub",`There is no remote \`origin\` on GitHub. ${left}`,"Give `--repo OWNER/NAME`.")),null;let isRefused=!1;try{let examination=await withGitHub(
name,client=>examineRepository(client).catch(error=>{throw isRefused=hasStatus(error,401,404),error}));return tell(...examination.findings),examination}catch(error){return tell((isRefused?failed:untried)(
"GitHub",left,messageOf(error))),null}}async function checkFindings(site,signal){let fix="`orchestrate validate` shows the output. Mend the command, or the code.";try{let settings=settingsOf(accepted(
site.project),void 0),result=await checkWorkingTree(site,settings,[],{signal,log(){},onScreenshot(){}});if(!result)return[untried("checks","They were interrupted.")];let{stop}=result;if(stop)throw new Refusal(
"message"in stop?stop.message:`They were stopped: ${stop.reason}.`);let checks="work"in result&&result.work?.checks||[],each=checks.map(check=>{let saw=`${check.name} (\`${check.run}\`): ${checkTitle(
check)}`;return isRed(check)?failed("checks",saw,fix):(check.outcome==="passed"?passed:untried)("checks",saw)});return!passesAll(settings.checks,{checks})&&!checks.some(isRed)?[...each,failed("checks",
"No check ran and passed.",fix)]:each}catch(error){return[failed("checks","They could not be run.",messageOf(error))]}}async function tryGitHub(options,tell,leaving,output){let{repo,yes,force}=options;
if(!repo)throw new Refusal("`--live` writes to a repository, so name a scratch one with `--repo OWNER/NAME`.");await withGitHub(repo,async client=>{let scratch=await inspectScratch(client);if(scratch.
signsOfUse.length>0&&!force)throw new Refusal(`${repo} does not look like a scratch repository: it has ${scratch.signsOfUse.join(", ")}. Nothing was changed. Make one with \`gh repo create NAME --priva\
te --add-readme\`, or add \`--force\`.`);if(output.say(whatItMakes(repo,scratch)),!yes&&process.stdin.isTTY&&!await agrees(output,"Go ahead?"))throw new Refusal("Nothing was changed.");let signal=catchSignals(
leaving,()=>output.warn("Stopping. Please wait for the clean-up."));await tryLive(client,scratch,{signal,tell})})}export{doctor};
