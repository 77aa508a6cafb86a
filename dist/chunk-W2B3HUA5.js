import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{ALL_PATTERNS,MAX_BUDGET_USD,MAX_MINUTES,PLAIN_START,RESERVED_WORDS,START_LABEL_PREFIX}from"./chunk-Y6NEOGHQ.js";import{nearest}from"./chunk-QKVZADMS.js";import{parseMarkdown,span,withoutHiddenText}from"./chunk-FRLUZFOJ.js";
import{DEFAULT_FLOW,MAX_FLOW_ROLES,PROJECT_FIX,PROJECT_REFERENCE}from"./chunk-GVYIBYU6.js";import{PATTERNS}from"./chunk-ECWLIK5L.js";import{parseArgs}from"node:util";function mistake(message){return{name:"mistake",message}}var START_OPTIONS=["budget","minutes","base","pattern","plan","project"],LOOP_OPTIONS=["max-iterations","completion-promise","task-file","githu\
b-project","check-tasks","check-github"],COMMENT_OPTIONS={start:[START_OPTIONS,["yes"]],loop:[[...START_OPTIONS,...LOOP_OPTIONS,"flow"],["yes"]],status:[["agent"],["verbose","agents-only","modules-onl\
y"]],register:[["engine","model"],[]]},WORD=/(?:(?:--|[—–])[\w-]+=|(?=["“'‘])(?<=(?:--|[—–])[\w-]+\s+))(?:["“][^"”]*["”]|'[^']*'|‘.*?’(?=\s|$))|\S+/g;function readOptions(input,valued,flags){
let[line="",...later]=input.split(`
`),words=line.match(WORD)??[],args=words.map(word=>word.replace(/^(--|[—–])([a-z][a-z-]*)/i,(_,__,name)=>`--${name.toLowerCase()}`)),{tokens}=parseArgs({args:args.map(word=>word==="--"?"":word),options:Object.
fromEntries(valued.map(name=>[name,{type:"string"}])),strict:!1,tokens:!0}),values=new Map,taken=new Set;for(let token of tokens){if(token.kind!=="option"||!token.rawName.startsWith("--"))continue;let near=nearest(
token.name,[...valued,...flags]);if(!near.slip)continue;if(near.word!==token.name)return mistake(`There is no such option. Did you mean \`--${near.word}\`?`);let isFlag=flags.includes(token.name),takesNextOption=!token.
inlineValue&&/^--[a-z]/.test(token.value??"");if(isFlag?token.inlineValue:!token.value||takesNextOption)return mistake(`\`--${near.word}\` ${isFlag?"takes no value":"needs a value after it"}.`);if(/^["'“‘]/.
test(token.value??"")&&!/.["'”’]$/.test(token.value??""))return mistake(`The value of \`--${near.word}\` lacks its closing quote.`);values.set(token.name,token.value?.replace(/^["'`“‘]|["'`”’]$/g,
"")??""),taken.add(token.index).add(isFlag||token.inlineValue?token.index:token.index+1)}return{values,text:[words.filter((_,index)=>!taken.has(index)).join(" "),...later].join(`
`).trim()}}function parseContinue(input){let options=readStartOptions(input);return"message"in options?options:options.budgetUsd===null&&/^(budget\b|\$?\d)/i.test(options.text)?mistake("To change the budget, typ\
e `/orchestrate continue --budget 20`, with the new total in dollars."):{name:"continue",budgetUsd:options.budgetUsd,minutes:options.minutes,yes:options.yes,project:options.project}}function parseCustom(input){
let[whole="",quoted,bare]=/^["'`“‘]([^"'`”’\n]*)["'`”’]|^([\w:.-]+(?:[ \t]*,[ \t]*[\w:.-]+)*)/.exec(input)??[],roles=(quoted??bare??"").toLowerCase().split(/[,\s]+/).filter(Boolean);return roles.
length===0||roles.length>MAX_FLOW_ROLES?mistake(`Name 1 to ${MAX_FLOW_ROLES} roles, as in \`/orchestrate custom "worker,code-reviewer"\`.`):parseStart(input.slice(whole.length).trim(),{flow:"custom",roles})}
function parseStart(input,named){let options=readStartOptions(input);return"message"in options?options:{...PLAIN_START,...named,...options,pattern:options.pattern??named.pattern??null}}function patternNamed(word){
return PATTERNS.find(pattern=>pattern===word)??null}function readStartOptions(input){let options=readOptions(input,...COMMENT_OPTIONS.start);return"message"in options?options:startOptionsOf(options)}function startOptionsOf({
values,text}){let budget=values.get("budget")?.replace(/^\$/,""),budgetUsd=budget===void 0?null:Number(budget);if(budgetUsd!==null&&!(/^[\d.]+$/.test(budget??"")&&budgetUsd>0&&budgetUsd<=MAX_BUDGET_USD))
return mistake(`\`--budget\` takes US dollars, above 0 and up to ${MAX_BUDGET_USD}, as in \`--budget 12.50\`.`);let minutes=values.has("minutes")?Number(values.get("minutes")):null;if(minutes!==null&&
!(Number.isInteger(minutes)&&minutes>0&&minutes<=MAX_MINUTES))return mistake(`\`--minutes\` takes a whole number from 1 to ${MAX_MINUTES}.`);let pattern=values.get("pattern")?.toLowerCase()??"auto";if(!ALL_PATTERNS.
includes(pattern))return mistake(`\`--pattern\` takes one of ${ALL_PATTERNS.join(", ")}.`);let project=values.get("project")??values.get("github-project")??null;if(project!==null&&!PROJECT_REFERENCE.test(
project))return mistake(`That names no board. ${PROJECT_FIX}`);let path=pathIn(values.get("plan"));return{text,budgetUsd,minutes,project,plan:path?{path}:null,yes:values.has("yes"),pattern:patternNamed(
pattern),base:values.get("base")??null}}function pathIn(value){return value?.replace(/^\.?\//,"")||null}function parseLoop(input){let options=readOptions(input,...COMMENT_OPTIONS.loop);if("message"in options)
return options;let start=startOptionsOf(options);if("message"in start)return start;if(start.plan)return mistake("A loop takes its file as `--task-file PATH`.");let{values}=options,most=values.get("max\
-iterations");if(most!==void 0&&!/^[1-9]\d{0,3}$/.test(most))return mistake("`--max-iterations` takes a whole number from 1 to 9999.");let[checksTasks,checksGithub]=["check-tasks","check-github"].map(
name=>BOOLEANS.get(values.get(name)?.toLowerCase()??"true"));if(checksTasks===void 0||checksGithub===void 0)return mistake("`--check-tasks` and `--check-github` take `true` or `false`.");let loop={maxIterations:most===
void 0?null:Number(most),promise:values.get("completion-promise")?.trim()||null,taskFile:pathIn(values.get("task-file")),checksTasks,checksGithub};return{...PLAIN_START,...start,flow:values.get("flow")?.
toLowerCase()??null,loop}}var BOOLEANS=new Map(Object.entries({true:!0,yes:!0,false:!1,no:!1}));var MAX_TEXT=1e4,OWN_WORDS=`To start a run with words of your own, type \`/orchestrate ${DEFAULT_FLOW} <text>\`.`;function findCommand(comment,flows){let body=withoutHiddenText(comment.replace(/\r\n?/g,
`
`));for(let block of parseMarkdown(body).children){let unparsed=block.type==="html"&&/^\/orchestrate(\s[\s\S]*)/i.exec(block.value)?.[1];if(unparsed)return parseCommand(unparsed,flows);if(block.type===
"paragraph")for(let inline of block.children){if(inline.type!=="text")continue;let{start,end}=span(inline),line=/^[ \t]*\/orchestrate(?=\s|$)/gim;line.lastIndex=start===span(block).start?body.lastIndexOf(
`
`,start)+1:start;let found=line.exec(body);if(!found)return null;if(found.index<end)return parseCommand(body.slice(line.lastIndex),flows)}}return null}function labelCommand(label,flows){let flow=label.
slice(START_LABEL_PREFIX.length).trim().toLowerCase();if(!flows||flows.includes(flow))return{...PLAIN_START,flow};let labels=flows.map(known=>`\`${START_LABEL_PREFIX}${known}\``).join(", ");return mistake(
`That label names no flow, so nothing started. Use one of ${labels}.`)}function parseCommand(input,flows){let text=input.trim();if(text.length>MAX_TEXT)return mistake(`A command holds at most ${MAX_TEXT}\
 characters. Shorten it.`);let[first=""]=text.split(/\s/,1),verb=first.toLowerCase().replace(/[.,:!?]{1,9}$/,""),rest=text.slice(first.length).trim();switch(verb){case"":case"--help":return{name:"help"};case"\
help":return{name:verb};case"status":return parseStatus(rest);case"report":case"lessons":return/^[ \t]+\S/.test(text.slice(first.length))?mistake(`\`${verb}\` takes no words. ${OWN_WORDS}`):{name:verb};case"\
forget":{let number=/^#?(\d{1,6})\.?[ \t]*(\n|$)/.exec(rest)?.[1];return number?{name:verb,number:Number(number)}:mistake(`\`forget\` takes one number, of those that \`/orchestrate lessons\` lists. ${OWN_WORDS}`)}case"\
register":return parseRegister(rest);case"loop":return parseLoop(rest);case"pause":case"cancel":return/^(T|#)\d/i.test(rest)?mistake(`\`${verb}\` acts on the whole run, so nothing was done. To drop one\
 task, type \`/orchestrate skip <task>\`.`):{name:verb};case"retry":case"skip":case"approve":case"answer":case"replan":case"assign":case"waive":return{name:verb,text:rest};case"continue":return parseContinue(
rest);case"custom":return parseCustom(rest)}if(flows.includes(verb))return parseStart(rest,{flow:verb});if(ALL_PATTERNS.includes(verb)){let start=parseStart(rest,{pattern:patternNamed(verb)});return start.
name==="start"&&!start.text?{...start,plan:start.plan??"next"}:start}if(/^(--|[—–])/.test(verb))return parseStart(text,{});let near=nearest(verb,[...RESERVED_WORDS,...flows]);return near.slip||!/^[ \t]+\S/.
test(text.slice(first.length))?mistake(`That is not a command. Did you mean \`/orchestrate ${near.word}\`? ${OWN_WORDS}`):parseStart(text,{})}function parseStatus(input){let options=readOptions(input,
...COMMENT_OPTIONS.status);if("message"in options)return options;let{values}=options,[only=null,other]=["agents","modules"].filter(part=>values.has(`${part}-only`));if(other)return mistake("Give `--ag\
ents-only` or `--modules-only`, not both.");let agent=values.get("agent")?.replace(/^@/,"")??null;return{name:"status",view:{verbose:values.has("verbose"),only,agent}}}function parseRegister(input){let options=readOptions(
input.split(`
`,1)[0]??"",...COMMENT_OPTIONS.register);if("message"in options)return options;let{values,text:agentName}=options,engine=values.get("engine")?.toLowerCase(),model=values.get("model")??null;if(!engine||
!/^[A-Za-z][\w.-]{0,49}$/.test(agentName))return mistake(`To add an agent, type \`/orchestrate register <name> --engine anthropic [--model M]\`. ${OWN_WORDS}`);let registered=agent=>({name:"register",
agentName,agent});return engine==="anthropic"?registered({engine,model,provider:"anthropic"}):engine==="claude-code"?registered({engine,model,version:null}):engine==="codex"?model?registered({engine,model,
version:null}):mistake("The engine `codex` needs `--model`."):mistake("`--engine` takes anthropic, claude-code or codex. A `command` agent is added under `agents:` in the config.")}export{findCommand,labelCommand,parseCommand};
