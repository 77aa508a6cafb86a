import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{agrees,findOrigin,readWorkflow,repositoryFindings}from"./chunk-P5WR2WTZ.js";import{EXIT}from"./chunk-GCCNLABK.js";import{findAddresses,withGitHub}from"./chunk-E7NKA2TU.js";import{
readLocalProject}from"./chunk-OT6EQ4S6.js";import{findPlace}from"./chunk-3MKGUD65.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";import{execa}from"./chunk-OH4IDDEB.js";
import{Refusal,accepted}from"./chunk-T6NYN2FG.js";import{createBoard}from"./chunk-SY7BJIDX.js";import"./chunk-A3ESROIV.js";import{TASK_LABEL}from"./chunk-42F5PLKT.js";import{STATUS_LABELS}from"./chunk-KO7VM3OB.js";
import"./chunk-PXPEKI7W.js";import"./chunk-FAFI4ECB.js";import"./chunk-5Q6CFBGZ.js";import"./chunk-33NMJDVI.js";import{configSchema,readConfig}from"./chunk-WN64NXL5.js";import{
START_LABEL_PREFIX}from"./chunk-Y6NEOGHQ.js";import"./chunk-HWE32VY5.js";import{require_dist}from"./chunk-2B7XL2M5.js";import"./chunk-6CSTFMF2.js";import"./chunk-QKVZADMS.js";
import"./chunk-JVESH5OW.js";import"./chunk-H6TTUNKX.js";import{inRepository,repositoryQuery}from"./chunk-AT3L7SJM.js";import"./chunk-YELRA2LB.js";import"./chunk-CLWEBHZW.js";
import"./chunk-MF3BYZOU.js";import"./chunk-6O322ELF.js";import"./chunk-JYQS33FJ.js";import"./chunk-HX7ZTBW4.js";import"./chunk-RLOYPFJF.js";import"./chunk-2ODX37JR.js";
import"./chunk-FRLUZFOJ.js";import"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";import"./chunk-WULXJPEX.js";import"./chunk-FYEUBYNC.js";import"./chunk-3R3SFLH7.js";
import"./chunk-XZKVMXSO.js";import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import"./chunk-S5V7V5JU.js";import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";
import"./chunk-PWKIOYXV.js";import{WORKFLOW_PATH}from"./chunk-YIALP7QO.js";import"./chunk-AKDM2JDF.js";import{ZodPipe,ZodString,ZodTransform,array,object,strictObject,string,toJSONSchema}from"./chunk-R7LAYHVP.js";
import{messageOf}from"./chunk-MAOZV7DB.js";import{__toESM}from"./chunk-5EDSCTC2.js";import{readFileSync as readFileSync3}from"node:fs";import{join as join2}from"node:path";import{brotliCompressSync,brotliDecompressSync,constants}from"node:zlib";import{existsSync,lstatSync,mkdirSync,readFileSync,writeFileSync}from"node:fs";import{dirname,join}from"node:path";import{createHash}from"node:crypto";var STAMP="[init:]",FILLED=/\[init:[\da-f]*\]/,withLineFeeds=text=>text.replaceAll(`\r
`,`
`);function stamped(text){let sum=createHash("sha256").update(text.replace(FILLED,STAMP)).digest("hex");return text.replace(FILLED,`[init:${sum.slice(0,12)}]`)}function isUnedited(text){return FILLED.
test(text)&&stamped(text)===text}function refuseLinks(root,paths){for(let path of paths)for(;path!==".";path=dirname(path))if(lstatSync(join(root,path),{throwIfNoEntry:!1})?.isSymbolicLink())throw new Refusal(`${path} is a link, so n\
othing was written. Replace it with what it leads to.`)}function readText(root,path){return existsSync(join(root,path))?readFileSync(join(root,path),"utf8"):null}function write(root,path,content){let file=join(
root,path),outcome=existsSync(file)?"updated":"created";return mkdirSync(dirname(file),{recursive:!0}),writeFileSync(file,content),{path,outcome}}async function ensureText(root,path,text,mayReplace){let wanted=stamped(
text),present=withLineFeeds(readText(root,path)??"");return present===wanted?{path,outcome:"unchanged"}:present&&!isUnedited(present)&&!await mayReplace(path,await difference(root,path,wanted))?{path,
outcome:"kept"}:write(root,path,wanted)}async function difference(root,path,wanted){let options=["--no-index","--no-color","--no-ext-diff","--ignore-cr-at-eol","--text","--unified=2"],{stdout}=await execa(
"git",["diff",...options,"--",path,"-"],{cwd:root,input:wanted,reject:!1});return stdout.slice(stdout.search(/^@@/m))}import{readdirSync,readFileSync as readFileSync2}from"node:fs";var PACKAGE=new URL("../",import.meta.url),packageText=path=>readFileSync2(new URL(path,PACKAGE),"utf8");function joinedBundle(){let names=readdirSync(
new URL("dist/",PACKAGE)).sort(),contents=names.map(name=>readFileSync2(new URL(`dist/${name}`,PACKAGE))),index=JSON.stringify(names.map((name,at)=>[name,contents[at]?.length]));return Buffer.concat([
Buffer.from(`${index}
`),...contents])}var COPY_FOLDER=".github/actions/orchestrate",BUNDLE_PATH=`${COPY_FOLDER}/bundle.br`,HEADER=`# Written by \`orchestrate init\` ${STAMP}
`,PACKING={params:{[constants.BROTLI_PARAM_QUALITY]:4,[constants.BROTLI_PARAM_LGWIN]:24}};function copyTexts(){let action=packageText("action.yml").replace("main: dist/action.js","main: start");return{
[`${COPY_FOLDER}/action.yml`]:`${HEADER}${action}`,[`${COPY_FOLDER}/start`]:packageText("templates/start"),[`${COPY_FOLDER}/.gitattributes`]:`${HEADER}* linguist-vendored -filter
bundle.br binary
`}}function ensureBundle(root){let bundle=joinedBundle();return unpacked(root,bundle.length)?.equals(bundle)?{path:BUNDLE_PATH,outcome:"unchanged"}:write(root,BUNDLE_PATH,brotliCompressSync(bundle,PACKING))}
function unpacked(root,maxOutputLength){try{return brotliDecompressSync(readFileSync3(join2(root,BUNDLE_PATH)),{maxOutputLength})}catch{return null}}var import_yaml=__toESM(require_dist(),1);import{basename}from"node:path";var DESCRIPTIONS={setup:"Runs before the agent and before the checks. Inferred if left out; null for none.",checks:"Commands that every task must pass, by name. Inferred if left out.",format:"Runs aft\
er every writing role.",budget:"US dollars for the whole run.",minutes:"Runner minutes for the whole run.",env:"Plain variables for every command in the sandbox. Never a secret.",services:"Ports of th\
e runner's loopback that the sandbox may reach.",registries:"Private package registries. `token` names a variable of the `work` job.",browser:"An app to open in Chromium, as one more check.",require:"\
Names of your own CI's checks that must pass too.",parallel:"Tasks at a time.",attempts:"Attempts before a task escalates.",rounds:"Rounds of review without approval before a task escalates.",stronger:"\
The model that takes over after the same failure twice, or false.",approve:"`always` makes every plan wait for /orchestrate approve.",land:"`review` makes each task wait for a person's approval.",titles:"\
`conventional` or `plain` titles and commit subjects. `auto` follows commitlint or the recent history.",signOff:"`Name <address>`, for a Signed-off-by trailer on each commit.",project:"The board's URL\
 or id.",loop:"Takes work from the board or a task file on the schedule.",ci:"Lets an App publish. Its pushes start your own CI, with its secrets, on agents' code.",cycle:"Tasks between two stops for \
/orchestrate continue.",seedPaths:"Uncommitted files that a local run lays into each working copy.",network:"Hosts that the sandbox may reach besides the public package registries.",flow:"The flow for\
 a run that names none.",flows:"Flows of your own, each a list of roles.",agents:"Named agents, each with its engine and model. `default` does what no other is given.",domains:"Parts of the repository\
, each with its own agent and notes.",mcp:"MCP servers for the built-in agent.",prices:"US dollars per million tokens, for models whose price is not built in."},SHORT_FORMS=[["string","text"],["boolea\
n",!0],["null",null]];function configJsonSchema(){let described=Object.entries(configSchema.shape).map(([key,schema])=>[key,schema.describe(DESCRIPTIONS[key])]);return toJSONSchema(strictObject(Object.
fromEntries(described)).nullable(),{target:"draft-7",io:"input",override({zodSchema,jsonSchema}){if(zodSchema instanceof ZodString&&"coerce"in zodSchema.def&&zodSchema.def.coerce&&delete jsonSchema.type,
!(zodSchema instanceof ZodPipe&&zodSchema.in instanceof ZodTransform))return;let short=SHORT_FORMS.filter(([,value])=>zodSchema.safeParse(value).success).map(([type])=>({type})),full={...jsonSchema};for(let key of Object.
keys(full))delete jsonSchema[key];jsonSchema.anyOf=[full,...short]}})}var SCHEMA_PATH=".github/orchestrate.schema",SCHEMA_LINE=`# yaml-language-server: $schema=./${basename(SCHEMA_PATH)}`;function schemaText(){let schema={$comment:`Written by \`orchestrate init\` ${STAMP}`,
...configJsonSchema()};return`${JSON.stringify(schema,null,2)}
`}function configText({config,inferred:{setup,checks}},app){let hasChecks=Object.keys(checks).length>0,commands={...setup&&{setup},checks:hasChecks?checks:{test:"sh test.sh"}};return`${[SCHEMA_LINE,`b\
udget: ${config.budget} # US dollars for a whole run`,"approve: auto # or always: every plan waits for /orchestrate approve","land: auto # or review: a person approves each task",...app?["ci: true # t\
he App's pushes start your own CI, with its secrets, on agents' code"]:[],hasChecks?"# These are inferred. Uncomment them all to change one:":"# Name at least one check:",(0,import_yaml.stringify)(commands,
{lineWidth:0}).trimEnd().replace(/^/gm,"# ")].join(`
`)}
`}function addBoard(root,path,url){let before=readText(root,path)??"",after=`${before}${before.endsWith(`
`)?"":`
`}project: ${url}
`;return"problem"in readConfig(after,path)?null:write(root,path,after)}var MAX_DESCRIPTION=100,OWN_LABELS=[{name:STATUS_LABELS.working,color:"1d76db",description:"Orchestrate is at work on this"},{name:STATUS_LABELS["needs you"],color:"d93f0b",description:"Orchestrate wa\
its for a person"},{name:STATUS_LABELS["ready to merge"],color:"0e8a16",description:"The final pull request is ready for review"},{name:TASK_LABEL,color:"c5def5",description:"One task of Orchestrate's\
 plan"}],LABELS=repositoryQuery("",'labels(first: 100, query: "orchestrate") { nodes { name } }'),labelsSchema=inRepository(object({labels:object({nodes:array(object({name:string()}))})}));async function ensureLabels(client,{
flows}){let starting=[...flows].map(([flow,roles])=>({name:`${START_LABEL_PREFIX}${flow}`,color:"5319e7",description:`Starts a run: ${roles.join(", ")}`.slice(0,MAX_DESCRIPTION)})),{labels}=await client.
query(labelsSchema,LABELS),present=labels.nodes.map(({name})=>name.toLowerCase()),missing=[...starting,...OWN_LABELS].filter(({name})=>!present.includes(name));for(let label of missing)await client.rest.
issues.createLabel({...client.repo,...label});return missing.map(({name})=>name)}var PULLS="pull requests",ALLOW_PULLS='Under Settings \u2192 Actions \u2192 General, tick "Allow GitHub Actions to create and approve pull requests".';function nextSteps({project,shape,changes,github,
isNew,boardIsNew}){let{config,configPath,inferred}=project,label=`${START_LABEL_PREFIX}${config.flow}`,written2=changes.filter(({outcome})=>["created","updated"].includes(outcome)).map(({path})=>path),
paths=[...new Set(written2.map(path=>path.replace(/(?<=actions\/orchestrate)\/.*/,"")))].join(" "),unpushed=paths?["workflow","pushed config","jobs","permissions"]:[],findings=github.findings.filter(({
subject,outcome})=>!unpushed.includes(subject)&&outcome!=="untried"),faults=findings.filter(({subject,outcome})=>outcome!=="passed"&&!(shape.app&&subject===PULLS));return[Object.keys(config.checks??inferred.
checks).length===0&&`Name at least one check under \`checks:\` in ${configPath}. None could be inferred, and no run starts without one.`,shape.app&&!config.ci&&`Add \`ci: true\` to ${configPath}, if y\
our own CI may run agents' code. Until then the App starts no run.`,...changes.filter(({outcome})=>outcome==="kept").map(({path})=>`Take what you want of the difference into ${path}, or delete it and \
run this again.`),shape.action&&!/@[\da-f]{40}$/.test(shape.action)&&"Give `--action` a full commit hash when you can: whoever moves a tag or a branch gets your write token.",paths&&`Get these files o\
nto the default branch:
git add ${paths}
git commit -m "${isNew?"Add":"Upgrade"} Orchestrate" && git push`,isNew&&config.agents.default?.engine!=="command"&&`Store the model's key as an Actions secret:
gh secret set ANTHROPIC_API_KEY`,boardIsNew&&!shape.app&&"Store a classic token with the `project` and `repo` scopes, for the board:\ngh secret set PROJECT_TOKEN",isNew&&shape.app&&`Register the App, \
install it and start it:
orchestrate serve --register https://YOUR-SERVER`,...faults.map(({saw,fix})=>`${saw} ${fix??""}`.trim()),isNew&&!shape.app&&!findings.some(({subject})=>subject===PULLS)&&ALLOW_PULLS,isNew&&!github.hasLabels&&
`Create the label:
gh label create ${label}`,isNew&&`Label an issue that says what you want. It may spend up to $${config.budget}:
gh issue edit NUMBER --add-label ${label}`].flatMap(step=>step||[])}var SETUP_NODE="actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0",SETUP_PYTHON="actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0",SETUP_GO="actions/setup-go@b\
7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0",alone=/^v?(\d+(?:\.\d+){0,2}|lts\/[a-z*]+)\s*$/m,asdf=tool=>[".tool-versions",new RegExp(`^${tool} +(\\d+(?:\\.\\d+){0,2})\\b`,"m")],STACKS=[{name:"No\
de",commands:/\bnp[mx] /,marker:"package.json",sources:[[".nvmrc",alone],[".node-version",alone],asdf("nodejs"),["package.json",/"node":\s*"([\d.x^~<>=| ]+)"/]],step:(version="lts/*")=>({uses:SETUP_NODE,
with:`node-version: "${version}", package-manager-cache: false`})},{name:"Python",commands:/\bpython3 /,marker:"pyproject.toml",sources:[[".python-version",alone],asdf("python"),["pyproject.toml",/^requires-python *= *["']([\d.<>=, ]+)["']/m]],
step:(version="3.x")=>({uses:SETUP_PYTHON,with:`python-version: "${version.replace(/, */g," ")}"`})},{name:"Go",commands:/\bgo mod /,marker:"go.mod",sources:[["go.mod",/^toolchain go(\d+(?:\.\d+){1,2})\s*$/m],
["go.mod",/^go (\d+(?:\.\d+){1,2})\s*$/m]],step:(version="stable")=>({uses:SETUP_GO,with:`go-version: "${version}", cache: false`})},{name:"Rust",commands:/\bcargo /,marker:"Cargo.toml",sources:[],step:()=>null}];
function findToolchains({setup},read){return STACKS.filter(({commands,marker})=>commands.test(setup??"")||read(marker)!==null).map(({name,sources,step})=>{let[version]=sources.flatMap(([file,pattern])=>pattern.
exec(read(file)??"")?.[1]??[]);return{name:version?`${name} ${version}`:name,step:step(version)}})}var PUBLISHED_ACTION=/^\w[\w-]*\/[\w.-]+(\/[\w.-]+)*@[\w./-]+$/,PLACEHOLDER="OWNER/orchestrate@COMMIT",HEADER2=`# Written by \`orchestrate init\`, which upgrades it until you edit it ${STAMP}`,CHECKOUT={
uses:"actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1",with:['ref: "${{ github.event.repository.default_branch }}"',`sparse-checkout: /${COPY_FOLDER}/`,"sparse-checkout-cone-mode: f\
alse","persist-credentials: false"].join(", ")},written=step=>`      - uses: ${step.uses}
        with: { ${step.with} }
`,templateFor=({app})=>`templates/${app?"orchestrate-app":"orchestrate"}.yml`;function workflowText(template,{action},toolchains,hasBoard){let ownStep=`      - uses: ${PLACEHOLDER}
`,filled=`${action?"":written(CHECKOUT)}      - uses: ${action??`./${COPY_FOLDER}`}
`,text=template.replace(/^#.*/,HEADER2).replace(ownStep,step=>`${toolchains.map(written).join("")}${step}`).replaceAll(ownStep,()=>filled),token="mode: control\n          project-token: ${{ secrets.PRO\
JECT_TOKEN }} # zizmor: ignore[secrets-outside-env]";return hasBoard?text.replace(/mode: control.*/,()=>token):text}function shapeOf(text){let workflow=readWorkflow(text??"");if("problem"in workflow||
!workflow.work)return{action:null,app:!1};let{uses}=workflow.work;return{action:PUBLISHED_ACTION.test(uses)&&uses!==PLACEHOLDER?uses:null,app:!workflow.control}}async function init(options,output){if(typeof options.action=="string"&&!PUBLISHED_ACTION.test(options.action))throw new Refusal("`--action` takes OWNER/REPO@REF, as in `--action owner/orchestrate@v1`\
.");let place=await findPlace(process.cwd()),{root}=place,project=accepted(readLocalProject(place)),{configPath,config,inferred}=project;refuseLinks(root,[WORKFLOW_PATH,SCHEMA_PATH,configPath,BUNDLE_PATH,
...Object.keys(copyTexts())]);let before=readText(root,WORKFLOW_PATH),earlier=shapeOf(before),shape={action:(options.action??earlier.action)||null,app:options.app??earlier.app},toolchains=findToolchains(
inferred,file=>readText(root,file)),checks=Object.keys(config.checks??inferred.checks);output.say(`Stack: ${toolchains.map(({name})=>name).join(", ")||"none that needs setting up"}`),output.say(`Check\
s: ${checks.join(", ")||"none found"}`);let hasBoard=!!(options.board||config.project),setUp=toolchains.flatMap(({step})=>step??[]),texts={[WORKFLOW_PATH]:workflowText(packageText(templateFor(shape)),
shape,setUp,hasBoard),[SCHEMA_PATH]:schemaText(),...!shape.action&&copyTexts()},changes=[],mayReplace=asking(options,output);for(let[path,text]of Object.entries(texts))changes.push(await ensureText(root,
path,text,mayReplace));shape.action||changes.push(ensureBundle(root));let ownConfig=readText(root,configPath);changes.push(ownConfig===null?write(root,configPath,configText(project,shape.app)):{path:configPath,
outcome:"unchanged"}),output.say(changes.map(({path,outcome})=>`  ${outcome.padEnd(9)} ${path}`).join(`
`)),ownConfig?.includes("yaml-language-server")===!1&&output.say(`For an editor's help, start ${configPath} with:
  ${SCHEMA_LINE}`);let isNew=before===null;isNew&&!shape.app&&output.say("The schedule costs at most 248 runs a month, of about a minute each.");let github=await prepareGitHub(root,project,options,changes,
output),next=nextSteps({project:accepted(readLocalProject(place)),shape,changes,github,isNew,boardIsNew:hasBoard&&!before?.includes("project-token:")&&!before?.includes("app-id:")}),listed=next.map((step,at)=>`${at+
1}. ${step.replaceAll(`
`,`
     `)}`);return output.answer(()=>({files:changes,next}),()=>next.length>0?`
Next:
${listed.join(`
`)}
\`orchestrate doctor\` tries the set-up.`:`
The files are up to date.`),github.failed?EXIT.needsPerson:EXIT.done}function asking({yes},output){return async(path,difference2)=>(output.say(`${path} has edits of yours. From your file (-) to the ne\
w one (+):
${difference2}`),yes||!process.stdin.isTTY?!1:agrees(output,"Replace it, and lose those edits?"))}async function prepareGitHub(root,project,options,changes,output){let done={hasLabels:!1,findings:[],failed:!1};
try{let{serverUrl}=findAddresses(),name=options.repo??await findOrigin(root,serverUrl);if(!name)throw new Refusal(`There is no remote \`origin\` on ${serverUrl}. Give \`--repo OWNER/NAME\`.`);await withGitHub(
name,async client=>{let created=await ensureLabels(client,project);if(done.hasLabels=!0,output.say(`Labels on ${name}: ${created.length>0?`created ${created.join(", ")}`:"all are there"}`),done.findings=
await repositoryFindings(client),!options.board)return;if(project.config.project)return output.say(`Board: the config already names ${project.config.project}`);let url=await createBoard(client,{...client.
repo,title:`Orchestrate: ${client.repo.repo}`}),added=addBoard(root,project.configPath,url);added&&changes.push(added),output.say(`Board: created ${url}. ${added?"It is":"Name it as"} \`project:\` in ${project.
configPath}.`)})}catch(error){done.failed=!!(options.board||options.repo),output.say(`${done.hasLabels?"GitHub is only partly set up":"GitHub is not set up"}. ${messageOf(error)}`)}return done}export{init};
