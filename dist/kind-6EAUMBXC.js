import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{CLIENT_TOOLS_ONLY,LEFT_OUT,pickHeaders}from"./chunk-QQJBK75K.js";import{asError,neverConnected,retryAfterMs,usuallyPasses}from"./chunk-5BMYCJ55.js";import{quoted}from"./chunk-E35F3NQN.js";
import{WORKSPACE}from"./chunk-EDQRPBCL.js";import{isKey}from"./chunk-VWHA4AR2.js";import{writes}from"./chunk-EG7TESKB.js";import"./chunk-WCEUINCZ.js";import{stopped}from"./chunk-U2WJQ3O3.js";
import{external_exports}from"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";var BARE_KEY=/^[a-z0-9-_]+$/i,HAS_WELLFORMED=!!"".isWellFormed;function extendedTypeOf(obj){let type=typeof obj;if(type==="object"){if(Array.isArray(obj))return"array";if(typeof obj.getUTCDate=="funct\
ion"&&obj instanceof Date)return"date";if(globalThis.Temporal){if(obj.until){if(obj instanceof Temporal.ZonedDateTime)return"temporal/tz+uc";if(obj instanceof Temporal.PlainDateTime||obj instanceof Temporal.
PlainDate)return"temporal/uc";if(obj instanceof Temporal.PlainTime||obj instanceof Temporal.Instant)return"temporal";if(obj instanceof Temporal.PlainYearMonth)return"temporal/x"}else if(obj.toPlainDate&&
obj instanceof Temporal.PlainMonthDay||obj.negated&&obj instanceof Temporal.Duration)return"temporal/x"}}return type}function isArrayOfTables(obj){for(let i=0;i<obj.length;i++)if(extendedTypeOf(obj[i])!==
"object")return!1;return obj.length!=0}function formatWellFormedStringUnchecked(s){return JSON.stringify(s).replaceAll("\x7F","\\u007f")}function formatString(s){return formatWellFormedStringUnchecked(
HAS_WELLFORMED?s.toWellFormed():s)}function formatKey(s){if(BARE_KEY.test(s))return s;if(HAS_WELLFORMED&&!s.isWellFormed())throw new RangeError("key contains illegal lone surrogates");return formatWellFormedStringUnchecked(
s)}function stringifyValue(val,type,depth,numberAsFloat,strictTemporal){if(depth===0)throw new Error("Could not stringify the object: maximum object depth exceeded");switch(type){case"number":if(isNaN(
val))return"nan";if(val===1/0)return"inf";if(val===-1/0)return"-inf";if(Number.isInteger(val)&&(numberAsFloat||!Number.isSafeInteger(val)))return val.toFixed(1);case"bigint":case"boolean":case"tempora\
l":return val.toString();case"string":return formatString(val);case"date":if(isNaN(val.getTime()))throw new TypeError("cannot serialize invalid date");return val.toISOString();case"object":return stringifyInlineTable(
val,depth,numberAsFloat,strictTemporal);case"array":return stringifyArray(val,depth,numberAsFloat,strictTemporal);case"temporal/tz+uc":if(strictTemporal){let tz=val.timeZoneId,tzc=tz.charCodeAt(0);if(tzc!==
43&&tzc!==45&&(tzc!==85&&tzc!==71&&tzc!==90&&tzc!==69||tz!=="UTC"&&tz!=="UCT"&&tz!=="Universal"&&tz!=="Zulu"&&!tz.startsWith("GMT")&&tz!=="Greenwich"&&!tz.startsWith("Etc/")))throw new TypeError("Temp\
oral objects with an IANA timezone are not allowed in Temporal strict mode")}case"temporal/uc":if(strictTemporal&&val.calendarId!=="iso8601")throw new TypeError("Temporal objects with a non-default ca\
lendar are not allowed in Temporal strict mode");return val.toString({calendarName:"never",timeZoneName:"never"});case"temporal/x":throw new TypeError("Unsupported "+val[Symbol.toStringTag])}}function stringifyInlineTable(obj,depth,numberAsFloat,strictTemporal){
let keys=Object.keys(obj);if(keys.length===0)return"{}";let res="{ ";for(let i=0;i<keys.length;i++){let k=keys[i];i&&(res+=", "),res+=formatKey(k)+" = "+stringifyValue(obj[k],extendedTypeOf(obj[k]),depth-
1,numberAsFloat,strictTemporal)}return res+" }"}function stringifyArray(array,depth,numberAsFloat,strictTemporal){if(array.length===0)return"[]";let res="[ ";for(let i=0;i<array.length;i++){if(i&&(res+=
", "),array[i]===null||array[i]===void 0)throw new TypeError("arrays cannot contain null or undefined values");res+=stringifyValue(array[i],extendedTypeOf(array[i]),depth-1,numberAsFloat,strictTemporal)}
return res+" ]"}function stringifyArrayTable(array,key,depth,numberAsFloat,strictTemporal){if(depth===0)throw new Error("Could not stringify the object: maximum object depth exceeded");let res="";for(let i=0;i<
array.length;i++)res+=`${res&&`
`}[[${key}]]
`,res+=stringifyTable(0,array[i],key,depth,numberAsFloat,strictTemporal);return res}function stringifyTable(tableKey,obj,prefix,depth,numberAsFloat,strictTemporal){if(depth===0)throw new Error("Could \
not stringify the object: maximum object depth exceeded");let preamble="",tables="",keys=Object.keys(obj);for(let i=0;i<keys.length;i++){let k=keys[i];if(obj[k]!==null&&obj[k]!==void 0){let type=extendedTypeOf(
obj[k]);if(type==="symbol"||type==="function")throw new TypeError(`cannot serialize values of type '${type}'`);let key=formatKey(k);if(type==="array"&&isArrayOfTables(obj[k]))tables+=(tables&&`
`)+stringifyArrayTable(obj[k],prefix?`${prefix}.${key}`:key,depth-1,numberAsFloat,strictTemporal);else if(type==="object"){let tblKey=prefix?`${prefix}.${key}`:key;tables+=(tables&&`
`)+stringifyTable(tblKey,obj[k],tblKey,depth-1,numberAsFloat,strictTemporal)}else preamble+=key,preamble+=" = ",preamble+=stringifyValue(obj[k],type,depth,numberAsFloat,strictTemporal),preamble+=`
`}}return tableKey&&(preamble||!tables)&&(preamble=preamble?`[${tableKey}]
${preamble}`:`[${tableKey}]`),preamble&&tables?`${preamble}
${tables}`:preamble||tables}function stringify(obj,{maxDepth=1e3,numbersAsFloat=!1,strictTemporal=!1}={}){if(extendedTypeOf(obj)!=="object")throw new TypeError("stringify can only be called with an ob\
ject");let str=stringifyTable(0,obj,"",maxDepth,numbersAsFloat,strictTemporal);return str[str.length-1]!==`
`?str+`
`:str}var KEY="the secret OPENAI_API_KEY, which the workflow passes as `openai-api-key`",MODEL="the agent's `model` in .github/orchestrate.yml",MAX_QUOTED_CHARACTERS=600,errorSchema=external_exports.object(
{message:external_exports.string(),code:external_exports.string().nullish()});function diagnose({message,code},response){let said=message.slice(0,MAX_QUOTED_CHARACTERS),status=response?.status,advice=adviceOn(
status,code??"");if(advice)return{kind:"blocked",message:`${advice} The API said: ${said}`};let tooLong=status===413||code==="context_length_exceeded";return!tooLong&&(status===void 0||usuallyPasses(status))?
{kind:"passing",message:`${status??""} ${said}`.trim(),waitMs:retryAfterMs(response?.headers)}:{kind:"rejected",message:`The OpenAI API refused a request. Check ${MODEL}. It said: ${said}`,tooLong}}function adviceOn(status,code){
return status===402||/quota|billing|credit|(spend|usage)_limit/.test(code)?"The OpenAI account is out of credit or has reached a spend limit. Add credit, or raise the limit.":status===401?`The OpenAI \
API key was not accepted. Check ${KEY}.`:status===403||status===404?`The model does not exist, or this key may not use it. Check ${MODEL}.`:null}var HEADERS=["user-agent","originator","session-id","thread-id","x-openai-internal-codex-responses-lite"],callable=external_exports.looseObject({type:external_exports.enum(["function","custom"])}),tools=external_exports.
array(external_exports.union([callable,external_exports.looseObject({type:external_exports.literal("namespace"),tools:external_exports.array(callable)}),external_exports.looseObject({type:external_exports.
literal("tool_search"),execution:external_exports.literal("client")})],CLIENT_TOOLS_ONLY)),part=external_exports.union([external_exports.looseObject({type:external_exports.enum(["input_text","output_t\
ext","reasoning_text","text","refusal"])}),external_exports.object({type:external_exports.literal("input_image"),image_url:external_exports.string().startsWith("data:"),detail:external_exports.string().
nullish()}),external_exports.object({type:external_exports.string()}).transform(()=>({type:"input_text",text:LEFT_OUT}))]),content=external_exports.union([external_exports.string(),external_exports.array(
part)]).nullish(),item=external_exports.looseObject({type:external_exports.string().refine(type=>type!=="item_reference","a stored item has no known size"),tools:tools.optional(),content,output:content}),
requestSchema=external_exports.object({model:external_exports.string(),max_output_tokens:external_exports.int().positive().nullish(),stream:external_exports.literal(!0),instructions:external_exports.string().
optional(),input:external_exports.array(item),tools:tools.optional(),reasoning:external_exports.object({effort:external_exports.string(),summary:external_exports.string(),context:external_exports.string()}).
partial().nullish(),tool_choice:external_exports.string().optional(),parallel_tool_calls:external_exports.boolean().optional(),include:external_exports.array(external_exports.string()).optional(),prompt_cache_key:external_exports.
string().optional(),text:external_exports.unknown().optional()}),count=external_exports.int().nonnegative(),endSchema=external_exports.object({type:external_exports.enum(["response.completed","respons\
e.incomplete","response.failed"]),response:external_exports.object({error:errorSchema.nullish(),usage:external_exports.object({input_tokens:count,output_tokens:count,input_tokens_details:external_exports.
object({cached_tokens:count,cache_write_tokens:count}).partial().nullish()}).nullish()})});function responsesDialect(key,{env,redact}){let url=`${env.OPENAI_BASE_URL?.replace(/\/+$/,"")||"https://api.\
openai.com/v1"}/responses`,faultOf=(error,response)=>diagnose({...error,message:redact(error.message)},response);function follow(progress,event){let{error,usage}=endSchema.safeParse(event).data?.response??
{},fault=error&&faultOf(error,null),failure=fault?{failure:{fault,free:!usage&&fault.kind!=="passing"}}:{};if(!usage)return{...progress,...failure};let{cached_tokens:cacheRead=0,cache_write_tokens:cacheWrite=0}=usage.
input_tokens_details??{};return{tokens:{input:Math.max(0,usage.input_tokens-cacheRead-cacheWrite),cacheRead,cacheWrite,output:usage.output_tokens},complete:!0,...failure}}async function post(body,headers,signal){
try{let response=await fetch(url,{method:"POST",headers:{...headers,authorization:`Bearer ${key}`,"content-type":"application/json"},body:JSON.stringify(body),redirect:"manual",signal});if(response.ok)
return response;let said=external_exports.object({error:errorSchema}).safeParse(await response.json().catch(()=>null)).data?.error;return{fault:faultOf(said??{message:response.statusText},response),free:!0}}catch(thrown){
let error=asError(thrown);return{fault:faultOf({message:error.message},null),free:neverConnected(error)}}}return{path:"/v1/responses",follow,vet(body){let request=requestSchema.parse(body),{input,max_output_tokens,
...fixed}=request;return{model:request.model,maxTokens:max_output_tokens??null,prompt:[fixed,...input],send:(maxTokens,headers,signal)=>post({...request,max_output_tokens:maxTokens,service_tier:"defau\
lt",store:!1},pickHeaders(headers,HEADERS),signal)}}}}var FEATURES_OFF=["plugins","remote_plugin","apps","tool_suggest","api_key_model_discovery","hooks","shell_snapshot","image_generation","fast_mode","goals","unbounded_connection_retries"],NETWORK_VARIABLES=[
"HTTP_PROXY","HTTPS_PROXY","NO_PROXY","NODE_EXTRA_CA_CERTS","SSL_CERT_FILE"],WITHOUT_EDITING="JSON.stringify({ models: JSON.parse(fs.readFileSync(0)).models.map((model) => ({ ...model, apply_patch_too\
l_type: null })) })";function config({role,instructions,model,mcp,proxy,folder}){return stringify({model:model.name,model_reasoning_effort:role.effort==="max"?"xhigh":role.effort,model_provider:"proxy",
model_providers:{proxy:{name:"proxy",base_url:`${proxy.url}/v1`,env_key:"CODEX_API_KEY",wire_api:"responses"}},...!writes(role)&&{model_catalog_json:`${folder}/models.json`},developer_instructions:instructions,
projects:{[WORKSPACE]:{trust_level:"untrusted"}},project_doc_max_bytes:0,skills:{include_instructions:!1,bundled:{enabled:!1}},agents:{enabled:!1},analytics:{enabled:!1},check_for_update_on_startup:!1,
web_search:"disabled",features:{...Object.fromEntries(FEATURES_OFF.map(name=>[name,!1])),shell_tool:role.tools.includes("shell")},mcp_servers:Object.fromEntries(Object.entries(mcp).map(([name,server])=>[
name,{...server,env_vars:NETWORK_VARIABLES,required:!0,startup_timeout_sec:120}]))})}function strictSchema(report){let{$schema:_,...schema}=external_exports.toJSONSchema(report,{io:"input",override({jsonSchema:node}){
node.properties&&Object.assign(node,{required:Object.keys(node.properties),additionalProperties:!1}),Object.assign(node,{default:void 0,oneOf:void 0,anyOf:node.anyOf??node.oneOf})}});return schema}var codex={
title:"Codex",package:"@openai/codex",version:"0.177.4",entry:"bin/codex.js",variable:"ORCHESTRATE_CODEX",async connect(keyring){let key=keyring.keys.openai;return isKey(key)?responsesDialect(key,keyring):
stopped("blocked",`The OpenAI API key is missing or malformed. Put the key, and nothing else, in ${KEY}.`)},launch(launch){let{role,report,command,folder}=launch,program=command.map(quoted).join(" "),
catalogue=`${program} debug models --bundled | ${quoted(command[0])} -p ${quoted(WITHOUT_EDITING)} > ${folder}/models.json`;return{files:{"config.toml":config(launch),"report.json":JSON.stringify(strictSchema(
report))},script:[...writes(role)?[]:[catalogue],`${program} exec --dangerously-bypass-approvals-and-sandbox --ephemeral --ignore-rules --skip-git-repo-check --output-schema ${folder}/report.json -`].
join(`
`),env:{CODEX_HOME:folder,CODEX_API_KEY:launch.proxy.key}}},readOutput:stdout=>stdout.trim()?{report:stdout}:{said:""}};export{codex};
