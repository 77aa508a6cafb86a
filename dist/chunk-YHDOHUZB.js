import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeUsed}from"./chunk-E4CVJ2ZK.js";import{Git}from"./chunk-CPS45RSP.js";import{SandboxUnavailable}from"./chunk-EDQRPBCL.js";import{redact}from"./chunk-66ZTQFD2.js";import{
isSafePath}from"./chunk-XZKVMXSO.js";import{bullets,nameSome,paragraphs}from"./chunk-S5V7V5JU.js";import{messageOf}from"./chunk-MAOZV7DB.js";function contextFor({planFile,seeds},instructions,contract){let seeded=seeds.map(({path})=>path),reserved=paragraphs(planFile&&`The plan is ${planFile}. The harness ticks a task's boxes in it, so neve\
r edit it, and do not expect a change to. Your edits to it are dropped.`,seeded.length>0&&`These are seeded from the maintainer's uncommitted files: ${nameSome(seeded,100)}. Every working copy has the\
m, the checks' too, but they are never committed and your edits to them are dropped. Do not copy what they hold into other files.`);return paragraphs(section("The repository's instructions",instructions),
section("The contract",contract),section("Files that are not yours to change",reserved))}function taskSection({task}){return section(`Task ${task.id}: ${task.title}`,paragraphs(task.description,task.files.
length>0&&`Files:
${bullets(task.files)}`,`Acceptance criteria:
${task.acceptance.map((criterion,index)=>`${index+1}. ${criterion}`).join(`
`)}`))}function guidanceSection(guidance){return section("Guidance from a maintainer, oldest first",bullets(guidance))}function checksSection({setup,checks}){let commands=checks.map(({name,run})=>`${name}\
: ${run}`);return section("The checks that must pass",paragraphs(setup&&`After this setup: ${setup}`,bullets(commands)))}function domainsSection(domains){let notes=domains.map(({name,paths,notes:notes2})=>notes2&&
`${name} (${paths.join(", ")}):
${notes2}`);return section("The maintainers' notes on this part of the code",paragraphs(...notes))}function publicSection({isPublic},reader){return section("This repository is public",isPublic&&`Anyon\
e can read what you report. If you notice a security weakness in code that was here already, ${reader==="judge"?"put it only in a finding marked `security`, which is then withheld, or, if you cannot m\
ark findings, nowhere. Keep it out of your summary, notes and commands. A security finding about the change itself must name a line that the change adds, or one next to a line that it removes, or it i\
s withheld too.":"and the request does not already name it, mention it nowhere: not in your report, a comment or a test."}`)}function quoted(text){let longest=(text.match(/`+/g)??[]).reduce((most,run)=>Math.
max(most,run.length),2),fence="`".repeat(longest+1);return`${fence}
${text}
${fence}`}var section=(title,body)=>body?`# ${title}

${body}`:"";import{mkdtemp}from"node:fs/promises";import{join as join2,posix}from"node:path";import{stripVTControlCharacters}from"node:util";import{existsSync}from"node:fs";import{copyFile,mkdir,readdir,readFile,writeFile}from"node:fs/promises";import{isAbsolute,join}from"node:path";var DEPTHS=[16,128,1024,2**31-1];async function writeInfo(gitDirectory){let info=join(gitDirectory,"info");await mkdir(info,{recursive:!0}),await writeFile(join(info,"attributes"),`* -text !eol -ident\
 !working-tree-encoding
`),await writeFile(join(info,"exclude"),`node_modules
`)}function basicCredentials(token){return Buffer.from(`x-access-token:${token}`).toString("base64")}async function isPartialClone(gitDirectory){return(await readdir(join(gitDirectory,"objects/pack")).
catch(()=>[])).some(name=>name.endsWith(".promisor"))}var Repository=class _Repository{git;#remote;#depth=1;#readsInPlace=!1;#borrowed=new Map;constructor(directory,remote){this.git=new Git(directory),
this.#remote=remote}static async create(directory,remote){let repository=new _Repository(directory,remote);return await repository.git.run(["init","--bare","--template="]),await writeInfo(directory),repository.
isLocal&&await isPartialClone(remote.url)&&await repository.#readInPlace(),repository}get url(){return this.#remote.url}get isLocal(){return isAbsolute(this.url)}fetchFrom(url,commit){let key=`${commit}\
 ${url}`,fetching=this.#borrowed.get(key)??this.#fetch([`${commit}:refs/fetched/${commit}`],url,1).then(()=>null,error=>error);return this.#borrowed.set(key,fetching),fetching}async fetchBranch(branch){
return await this.#fetch([`+refs/heads/${branch}:refs/fetched/branch`]),this.git.text(["rev-parse","refs/fetched/branch"])}async fetchCommits(commits){let found=await this.git.lines(["cat-file","--bat\
ch-check"],{input:commits.join(`
`)}),missing=commits.filter((_,index)=>found[index]?.endsWith(" missing"));missing.length>0&&await this.#fetchByHash(missing)}async connect(head,commits){await this.fetchCommits(commits);for(let depth of DEPTHS.
filter(depth2=>depth2>=this.#depth)){if(await this.#connected(head,commits))return;this.#depth=depth,await this.#fetchByHash([head,...commits])}}async treeOf(commit){return(await this.git.fact(["rev-p\
arse",`${commit}^{tree}`])).toString().trim()}async contains(commit,ancestor){return(await this.git.run(["merge-base","--is-ancestor",ancestor,commit],{answers:[1]})).exitCode===0}commit(tree,parents=[]){
return this.git.text(["commit-tree","-m","Work so far",...parents.flatMap(parent=>["-p",parent]),tree])}async#readInPlace(){let{directory}=this.git;await writeFile(join(directory,"objects/info/alterna\
tes"),`${join(this.url,"objects")}
`),existsSync(join(this.url,"shallow"))&&await copyFile(join(this.url,"shallow"),join(directory,"shallow")),this.#readsInPlace=!0}async#connected(head,commits){let shallow=join(this.git.directory,"sha\
llow");if(!existsSync(shallow))return!0;let cuts=new Set((await readFile(shallow,"utf8")).split(`
`));for(let commit of commits)if((await this.git.lines(["rev-list",`${head}...${commit}`])).some(sha=>cuts.has(sha)))return!1;return!0}#fetchByHash(commits){return this.#fetch([...new Set(commits)].map(
commit=>`${commit}:refs/fetched/${commit}`))}async#fetch(refspecs,url=this.url,depth=this.#depth){let{token}=this.#remote,env={GIT_HTTP_LOW_SPEED_LIMIT:"1",GIT_HTTP_LOW_SPEED_TIME:"120"};token&&(env.GIT_CONFIG_COUNT=
"1",env.GIT_CONFIG_KEY_0="http.extraheader",env.GIT_CONFIG_VALUE_0=`Authorization: Basic ${basicCredentials(token)}`);let only=["--quiet","--no-tags","--no-recurse-submodules","--no-auto-gc","--no-wri\
te-fetch-head"];(!this.#readsInPlace||url!==this.url)&&only.push(`--depth=${depth}`),await this.git.run(["fetch",...only,"--",url,...refspecs],{env})}};var MAX_GAPS=10,Stopped=class extends Error{stop;constructor(stop){super(stop.reason),this.stop=stop}};function stopFor(error){if(error instanceof Stopped)return error.stop;let message=messageOf(error);
return{reason:error instanceof SandboxUnavailable?"blocked":"service",message}}async function withBench(job,options,use){let{sandbox,engine,secrets,deadline,log,seeds=[],onWorkingCopy}=options,planFile=job.
planFile&&isSafePath(posix.normalize(job.planFile))?posix.normalize(job.planFile):null,inside=place=>sandbox.inside(place),root=await mkdtemp(join2(options.scratch,"job-")),newFolder=name=>mkdtemp(join2(
root,`${name}-`)),removeFolder=path=>removeUsed(path).catch(()=>log(`Could not remove all of ${path}.`)),stopIfLate=()=>{if(Date.now()>=deadline)throw new Stopped({reason:"time"})},gaps=new Set,run=async command=>{
stopIfLate();let timeoutSeconds=Math.min(command.timeoutSeconds,Math.ceil((deadline-Date.now())/1e3)),finished=await sandbox.run({...command,timeoutSeconds});if(finished.timedOut&&timeoutSeconds<command.
timeoutSeconds)throw new Stopped({reason:"time"});if(finished.outage)throw new Stopped({reason:"blocked",message:finished.outage});let notes=finished.exitCode===0?[]:[...gaps].slice(0,MAX_GAPS).map(gap=>`\

[${gap}]`);return{...finished,output:redact(stripVTControlCharacters(finished.output+notes.join("")),secrets)}};try{let repository=await Repository.create(await newFolder("git"),options.remote),bench={
...{engine,secrets,log,seeds,planFile,titles:job.titles,onWorkingCopy},repository,gaps,inside,run,stopIfLate,newFolder,removeFolder},check=job.settings.checks.find(one=>one.pages!==void 0);check&&(bench.
browser=new(await import("./browser-QQWHVJPR.js")).Browser(bench,job,check,options)),await use(bench)}finally{await removeFolder(root)}}export{writeInfo,basicCredentials,Repository,contextFor,taskSection,guidanceSection,checksSection,domainsSection,publicSection,quoted,section,Stopped,stopFor,withBench};
