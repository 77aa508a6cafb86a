import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{sendError}from"./chunk-BM3ALUNO.js";import{removeUsed}from"./chunk-E4CVJ2ZK.js";import{pathFolders}from"./chunk-KPVOPPPT.js";import{headingOf,reserveRequest,worstCase}from"./chunk-3YO53D7V.js";
import{untilValid}from"./chunk-WIMRMBF4.js";import{describeExit,narrate,runProgram}from"./chunk-WGYHDV6I.js";import{listenForFirstWords}from"./chunk-QVPR6ZDC.js";import{asError}from"./chunk-5BMYCJ55.js";
import{quoted}from"./chunk-WYY47DV2.js";import{OUT_OF_TIME,failed,isNear,stopped}from"./chunk-MLWV4IUH.js";import"./chunk-YELRA2LB.js";import{paragraphs}from"./chunk-S5V7V5JU.js";
import{NO_TOKENS,costUsd}from"./chunk-XLH4AJTV.js";import{ZodError,prettifyError}from"./chunk-R7LAYHVP.js";import"./chunk-5EDSCTC2.js";import{randomUUID}from"node:crypto";import{join as join2}from"node:path";import{json}from"node:stream/consumers";var ParseError=class extends Error{constructor(message,options){super(message),this.name="ParseError",this.type=options.type,this.field=options.field,this.value=options.value,this.line=options.line}},
LF=10,CR=13,SPACE=32;function noop(_arg){}function createParser(config){if(typeof config=="function")throw new TypeError("`config` must be an object, got a function instead. Did you mean `createParser\
({onEvent: fn})`?");let{onEvent=noop,onError=noop,onRetry=noop,onComment,maxBufferSize}=config,pendingFragments=[],pendingFragmentsLength=0,isFirstChunk=!0,id,data,eventType,terminated=!1;function feed(chunk){
if(terminated)throw new Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing.");if(isFirstChunk&&(isFirstChunk=!1,chunk.charCodeAt(
0)===239&&chunk.charCodeAt(1)===187&&chunk.charCodeAt(2)===191&&(chunk=chunk.slice(3))),pendingFragments.length===0){let trailing2=processLines(chunk);trailing2!==""&&(pendingFragments.push(trailing2),
pendingFragmentsLength=trailing2.length),checkBufferSize();return}if(chunk.indexOf(`
`)===-1&&chunk.indexOf("\r")===-1){pendingFragments.push(chunk),pendingFragmentsLength+=chunk.length,checkBufferSize();return}pendingFragments.push(chunk);let input=pendingFragments.join("");pendingFragments.
length=0,pendingFragmentsLength=0;let trailing=processLines(input);trailing!==""&&(pendingFragments.push(trailing),pendingFragmentsLength=trailing.length),checkBufferSize()}function checkBufferSize(){
return terminated?!0:maxBufferSize===void 0||pendingFragmentsLength+(data===void 0?0:data.length-1)<=maxBufferSize?!1:(terminated=!0,pendingFragments.length=0,pendingFragmentsLength=0,id=void 0,data=void 0,
eventType=void 0,onError(new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`,{type:"max-buffer-size-exceeded"})),!0)}function processLines(chunk){let searchIndex=0;if(chunk.
indexOf("\r")===-1){let lfIndex=chunk.indexOf(`
`,searchIndex);for(;lfIndex!==-1;){if(searchIndex===lfIndex){data!==void 0&&onEvent({id,event:eventType,data:maxBufferSize===void 0?data:data.slice(0,-1)}),id=void 0,data=void 0,eventType=void 0,searchIndex=
lfIndex+1,lfIndex=chunk.indexOf(`
`,searchIndex);continue}let firstCharCode=chunk.charCodeAt(searchIndex);if(isDataPrefix(chunk,searchIndex,firstCharCode)){let valueStart=chunk.charCodeAt(searchIndex+5)===SPACE?searchIndex+6:searchIndex+
5,value=chunk.slice(valueStart,lfIndex);if(data===void 0&&chunk.charCodeAt(lfIndex+1)===LF){onEvent({id,event:eventType,data:value}),id=void 0,data=void 0,eventType=void 0,searchIndex=lfIndex+2,lfIndex=
chunk.indexOf(`
`,searchIndex);continue}appendData(value)}else isEventPrefix(chunk,searchIndex,firstCharCode)?eventType=chunk.slice(chunk.charCodeAt(searchIndex+6)===SPACE?searchIndex+7:searchIndex+6,lfIndex)||void 0:
parseLine(chunk,searchIndex,lfIndex);if(maxBufferSize!==void 0&&checkBufferSize())return"";searchIndex=lfIndex+1,lfIndex=chunk.indexOf(`
`,searchIndex)}return chunk.slice(searchIndex)}for(;searchIndex<chunk.length;){let crIndex=chunk.indexOf("\r",searchIndex),lfIndex=chunk.indexOf(`
`,searchIndex),lineEnd=-1;if(crIndex!==-1&&lfIndex!==-1?lineEnd=crIndex<lfIndex?crIndex:lfIndex:crIndex!==-1?crIndex===chunk.length-1?lineEnd=-1:lineEnd=crIndex:lfIndex!==-1&&(lineEnd=lfIndex),lineEnd===
-1)break;if(parseLine(chunk,searchIndex,lineEnd),maxBufferSize!==void 0&&checkBufferSize())return"";searchIndex=lineEnd+1,chunk.charCodeAt(searchIndex-1)===CR&&chunk.charCodeAt(searchIndex)===LF&&searchIndex++}
return chunk.slice(searchIndex)}function parseLine(chunk,start,end){if(start===end){dispatchEvent();return}let firstCharCode=chunk.charCodeAt(start);if(isDataPrefix(chunk,start,firstCharCode)){let valueStart=chunk.
charCodeAt(start+5)===SPACE?start+6:start+5,value2=chunk.slice(valueStart,end);appendData(value2);return}if(isEventPrefix(chunk,start,firstCharCode)){eventType=chunk.slice(chunk.charCodeAt(start+6)===
SPACE?start+7:start+6,end)||void 0;return}if(firstCharCode===105&&chunk.charCodeAt(start+1)===100&&chunk.charCodeAt(start+2)===58){let value2=chunk.slice(chunk.charCodeAt(start+3)===SPACE?start+4:start+
3,end);value2.includes("\0")||(id=value2);return}if(firstCharCode===58){if(onComment){let line2=chunk.slice(start,end);onComment(line2.slice(chunk.charCodeAt(start+1)===SPACE?2:1))}return}let line=chunk.
slice(start,end),fieldSeparatorIndex=line.indexOf(":");if(fieldSeparatorIndex===-1){processField(line,"",line);return}let field=line.slice(0,fieldSeparatorIndex),offset=line.charCodeAt(fieldSeparatorIndex+
1)===SPACE?2:1,value=line.slice(fieldSeparatorIndex+offset);processField(field,value,line)}function appendData(value){if(maxBufferSize===void 0){data=data===void 0?value:data+`
`+value;return}let prefix=data??"";data=prefix+(prefix.length+value.length<=maxBufferSize?[value,`
`].join(""):value+`
`)}function processField(field,value,line){switch(field){case"event":eventType=value||void 0;break;case"data":appendData(value);break;case"id":value.includes("\0")||(id=value);break;case"retry":/^\d+$/.
test(value)?onRetry(parseInt(value,10)):onError(new ParseError(`Invalid \`retry\` value: "${value}"`,{type:"invalid-retry",value,line}));break;default:onError(new ParseError(`Unknown field "${field.length>
20?`${field.slice(0,20)}\u2026`:field}"`,{type:"unknown-field",field,value,line}));break}}function dispatchEvent(){data!==void 0&&onEvent({id,event:eventType,data:maxBufferSize===void 0?data:data.slice(
0,-1)}),id=void 0,data=void 0,eventType=void 0}function reset(options={}){if(options.consume&&pendingFragments.length>0){let incompleteLine=pendingFragments.join("");parseLine(incompleteLine,0,incompleteLine.
length)}isFirstChunk=!0,id=void 0,data=void 0,eventType=void 0,pendingFragments.length=0,pendingFragmentsLength=0,terminated=!1}return{feed,reset}}function isDataPrefix(chunk,i,firstCharCode){return firstCharCode===
100&&chunk.charCodeAt(i+1)===97&&chunk.charCodeAt(i+2)===116&&chunk.charCodeAt(i+3)===97&&chunk.charCodeAt(i+4)===58}function isEventPrefix(chunk,i,firstCharCode){return firstCharCode===101&&chunk.charCodeAt(
i+1)===118&&chunk.charCodeAt(i+2)===101&&chunk.charCodeAt(i+3)===110&&chunk.charCodeAt(i+4)===116&&chunk.charCodeAt(i+5)===58}var EventSourceParserStream=class extends TransformStream{constructor({onError,onRetry,onComment,maxBufferSize}={}){let parser;super({start(controller){parser=createParser({onEvent:event=>{controller.
enqueue(event)},onError(error){typeof onError=="function"&&onError(error),(onError==="terminate"||error.type==="max-buffer-size-exceeded")&&controller.error(error)},onRetry,onComment,maxBufferSize})},
transform(chunk){parser.feed(chunk)}})}};var UNSEEN_TOKENS={request:3e3,part:100},IMAGE_TOKENS=2e4;function measure(value){let images=blocksIn(value).filter(({type})=>type==="image"||type==="input_image"),text=JSON.stringify(value,(key,inner)=>key===
"cache_control"?void 0:inner),imageBytes=images.reduce((sum,image)=>sum+Buffer.byteLength(JSON.stringify(image)),0),bytes=Buffer.byteLength(JSON.stringify(value))-imageBytes;return{text,mostTokens:bytes+
images.length*IMAGE_TOKENS+UNSEEN_TOKENS.part}}function blocksIn(holder){let{content,output}=holder??{};return[content,output].flatMap(list=>Array.isArray(list)?list.flatMap(one=>[one??{},...blocksIn(
one)]):[])}function boundPrompts(){let counted={parts:[],tokens:0},output=0;return prompt=>{let parts=prompt.map(measure),grew=counted.parts.length>0&&counted.parts.every(({text},index)=>parts[index]?.
text===text);return{mostTokens:parts.map((part,index)=>part.mostTokens-(grew&&counted.parts[index]?.mostTokens||0)).reduce((sum,more)=>sum+Math.max(0,more),grew?counted.tokens:output+UNSEEN_TOKENS.request),
record(tokens){counted={parts,tokens:tokens.input+tokens.cacheWrite+tokens.cacheRead+tokens.output},output+=tokens.output}}}}var MAX_REQUEST_BYTES=32*2**20,MAX_REQUESTS=300,OUTPUT_TOKENS={least:2e3,most:64e3};function openVisit(workshop,door,dialect,model,overhear){let{meter,keyring,deadline,log}=workshop,{price}=model,bound=boundPrompts(),
leaving=new AbortController,open=new Set,requests=0,halt=null,trouble=null;async function vet(request){if(!(Number(request.headers["content-length"])<=MAX_REQUEST_BYTES))throw new Error("it is too lar\
ge");let vetted=dialect.vet(await json(request));if(vetted.model!==model.name)throw new Error(`it is for another model than ${model.name}`);return vetted}async function relay(reply,response){let progress={},
uttered=[];try{response.writeHead(200,{"content-type":"text/event-stream"});let events=reply.body?.pipeThrough(new TextDecoderStream).pipeThrough(new EventSourceParserStream);for await(let{event="mess\
age",data}of events??[]){let parsed=JSON.parse(data);progress=dialect.follow(progress,parsed),overhear&&uttered.push(...dialect.utterancesIn(parsed)),response.write(`event: ${event}
data: ${keyring.redact(data).replaceAll(`
`," ")}

`)}}catch(error){progress.complete||log(`the reply broke off: ${keyring.redact(asError(error).message)}`)}progress.complete&&overhear?.(uttered);let fault={kind:"passing",message:"the reply broke off",
waitMs:null};return progress.complete?progress:{failure:{fault,free:!1},...progress}}async function forward(vetted,request,response){let prompt=bound(vetted.prompt),wanted=Math.min(vetted.maxTokens??1/0,
OUTPUT_TOKENS.most),room={least:Math.min(OUTPUT_TOKENS.least,wanted),wanted},permit=await reserveRequest({meter,deadline,price,promptTokens:prompt.mostTokens,room});if("stop"in permit)return halt??=permit,
null;let{maxTokens}=permit,used=leaving.signal.aborted?NO_TOKENS:worstCase(price,prompt.mostTokens,maxTokens);try{let reply=await vetted.send(maxTokens,request.headers,leaving.signal),{tokens,complete,
failure}="fault"in reply?{failure:reply}:await relay(reply,response);if(failure?.free?used=NO_TOKENS:tokens&&(used=complete?tokens:{...tokens,output:maxTokens}),complete&&prompt.record(used),complete&&
used.output>=maxTokens&&maxTokens<wanted){let neededUsd=costUsd(price,worstCase(price,prompt.mostTokens,Math.min(2*maxTokens,wanted)));halt??={kind:"stopped",stop:{reason:"allowance",neededUsd}}}return failure?.
fault??null}finally{permit.settle(used)}}async function serve(request,response){if(request.method!=="POST"||request.url?.split("?")[0]!==dialect.path)return sendError(response,404,`The proxy serves on\
ly POST ${dialect.path}.`);++requests>MAX_REQUESTS&&(halt??=failed(`The agent had not finished after ${MAX_REQUESTS} requests.`)),halt||(trouble=await vet(request).then(vetted=>forward(vetted,request,
response),refusal)),trouble&&log(trouble.message),trouble?.kind==="blocked"&&(halt??=stopped("blocked",trouble.message)),response.headersSent?response.end():halt||!trouble?sendError(response,400,"Orch\
estrate has stopped this work."):trouble.kind!=="passing"?sendError(response,400,trouble.message):sendError(response,503,trouble.message,trouble.waitMs===null?{}:{"retry-after":Math.ceil(trouble.waitMs/
1e3)})}let{key,revoke}=door.admit((request,response)=>{let serving=serve(request,response).catch(error=>{response.destroy(asError(error))}).finally(()=>open.delete(serving));open.add(serving)});return{
url:`http://${door.address}`,key,async end(){revoke();let last=halt??(trouble&&endingFor(trouble));return leaving.abort(),await Promise.all(open),last}}}function refusal(error){return{kind:"rejected",
message:`Orchestrate refused a request to the model: ${(error instanceof ZodError?prettifyError(error):asError(error).message).slice(0,600)}. Check the agent's \`model\` and \`version\` in .github/orchest\
rate.yml.`,tooLong:!1}}function endingFor(fault){return fault.kind==="passing"?stopped("service",`The model's service kept failing: ${fault.message}`):fault.kind==="rejected"&&fault.tooLong?failed("Th\
e work does not fit in the model's context window."):stopped("blocked",fault.message)}import{existsSync}from"node:fs";import{mkdir}from"node:fs/promises";import{join,resolve}from"node:path";var INSTALL_MS=10*6e4,NO_SUCH_VERSION=/\bcode (E404|ETARGET|EINVALIDTAGNAME)\b/;async function install(workshop,program,root){let{sandbox,keyring,deadline,log}=workshop,{title,variable}=program,given=keyring.
env[variable],folder=resolve(given||join(root,"program")),entry=join(folder,"node_modules",program.package,program.entry),spec=`${program.package}@${program.version}`;if(given){let fix2=`Unset it, or \
run: npm install --prefix ${folder} ${spec}`;return existsSync(entry)?{folder,entry}:stopped("blocked",`${variable} names a folder without ${title}. ${fix2}`)}log(`Installing ${spec}`),await mkdir(folder,
{recursive:!0});let ran=await runProgram(sandbox,Math.min(deadline,Date.now()+INSTALL_MS),{script:`npm install --prefix . --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error ${quoted(
spec)}`,env:{PATH:pathFolders().filter(path=>!path.includes("/node_modules/")).join(":")},dir:folder,home:join(root,"home"),readOnly:!1});if(ran.exitCode===0&&existsSync(entry))return{folder,entry};if(isNear(
deadline))return OUT_OF_TIME;let fix=`Check that npm is on PATH and the agent's \`version\` in .github/orchestrate.yml, or set ${variable}.`;if(ran.exitCode===0)return stopped("blocked",`${spec} has n\
o ${program.entry}. ${fix}`);let lasting=ran.exitCode===127||NO_SUCH_VERSION.test(ran.stderr);return stopped(lasting?"blocked":"service",`Could not install ${spec}. ${fix} npm ${describeExit(ran)}`)}var KINDS={"claude-code":async()=>(await import("./kind-KRDIJSFZ.js")).claudeCode,codex:async()=>(await import("./kind-KLCGPXAU.js")).codex},MAX_SAID_CHARACTERS=1e3;function createOutsideEngine(workshop,door,scratch){
let{sandbox,keyring,deadline}=workshop,root=join2(scratch,`engines-${randomUUID()}`),prepared=new Map;async function prepare({engine,version}){let kind=await KINDS[engine](),dialect=await kind.connect(
keyring);if("stop"in dialect)return dialect;let installed=await install(workshop,{...kind,version:version??kind.version},join2(root,randomUUID()));return"stop"in installed?installed:{...installed,kind,
dialect}}async function runOnce(ready,assignment,feedback,log){let{kind,dialect}=ready,{role,casting,context,prompt,onFirstWords}=assignment;if(!casting.model)throw new Error(`${kind.title} was cast w\
ithout a model.`);let servers=role.tools.includes("mcp")?workshop.mcp:[],{dir,home}=sandbox.inside(assignment),folder=`${home}/.agent-${randomUUID()}`,overhear=onFirstWords&&!feedback?listenForFirstWords(
onFirstWords):void 0,visit=openVisit({...workshop,log},door,dialect,casting.model,overhear);try{let{files,script,env}=kind.launch({role,report:assignment.report.schema,instructions:paragraphs(role.prompt,
context,"Only your report gets an answer.").toWellFormed(),model:casting.model,mcp:Object.fromEntries(servers.map(({name,run,env:env2})=>[name,{command:"bash",args:["-c",run],env:env2}])),proxy:visit,
command:[process.execPath,ready.entry],folder,dir}),own=quoted(folder),written=Object.entries(files).map(([name,text])=>`printf %s ${quoted(text)} > ${own}/${name}`),ran=await runProgram(sandbox,deadline,
{...assignment,script:["set -eo pipefail",`mkdir ${own}`,`trap ${quoted(`rm -rf ${own} || true`)} EXIT`,...written,script].join(`
`),stdin:paragraphs(headingOf(assignment),prompt,feedback),visible:[...assignment.visible??[],ready.folder,process.execPath],env}),letDown=await visit.end();if(ran.timedOut)return OUT_OF_TIME;let output=kind.
readOutput(ran.stdout);if(ran.exitCode===0&&"report"in output)return{kind:"handed in",text:output.report,read:JSON.parse};let said="said"in output&&output.said?` It last said: ${output.said.slice(0,MAX_SAID_CHARACTERS)}`:
"",exit=ran.exitCode===0?"ended without a report.":describeExit(ran);return letDown??failed(`${kind.title} ${exit}${said}`.toWellFormed())}finally{await visit.end()}}return{run:(agent,assignment)=>narrate(
assignment,workshop.log,async log=>{let id=`${agent.engine}@${agent.version}`,preparing=prepared.get(id)??prepare(agent);prepared.set(id,preparing);let ready=await preparing;return"stop"in ready?ready:
untilValid(assignment,{deadline,again:()=>!0},feedback=>runOnce(ready,assignment,feedback,log))}),close:()=>removeUsed(root)}}export{createOutsideEngine};
