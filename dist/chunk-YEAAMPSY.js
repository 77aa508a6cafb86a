import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{accessOf}from"./chunk-3SI43H3L.js";import{SandboxUnavailable}from"./chunk-EDQRPBCL.js";import{Refusal}from"./chunk-T6NYN2FG.js";import{quoted}from"./chunk-WYY47DV2.js";import{
CONFIG_PATH,readHostRule}from"./chunk-HWE32VY5.js";import{array,record,string}from"./chunk-R7LAYHVP.js";import{randomUUID}from"node:crypto";import{existsSync,mkdirSync,readFileSync,renameSync,writeFileSync}from"node:fs";import{homedir}from"node:os";import{dirname,isAbsolute,join}from"node:path";var fileSchema=record(string(),array(string()));function asksOf({registries,services,network,checks}){let asks=[...registries.map(({token,url})=>{let{origin}=new URL(url);return{grant:`${token}@${origin}`,
effect:`send your shell's ${token} to ${origin}`}}),...[...services.map(port=>`localhost:${port}`),...network].flatMap(askForHost),...checks.flatMap(({pages})=>pages?.chromium&&isAbsolute(pages.chromium)?
{grant:pages.chromium,effect:`let commands read and run ${pages.chromium}`}:[])];return[...new Map(asks.map(ask=>[ask.grant,ask])).values()]}function askForHost(grant){let rule=readHostRule(grant);return"\
fix"in rule||rule.kind==="subdomains"?[]:rule.kind==="address"?[{grant,effect:`let commands connect to ${grant}`}]:[{grant,effect:`let ${grant} lead into your private network`,isOptional:!0}]}var Consent=class{file;#place;constructor(place){
let given=process.env.XDG_CONFIG_HOME??"";this.file=join(isAbsolute(given)?given:join(homedir(),".config"),"orchestrate/allowed.json"),this.#place=place}get grants(){return this.#read()[this.#place.gitDirectory]??
[]}save(grants){let all={...this.#read(),[this.#place.gitDirectory]:[...new Set(grants)]},draft=`${this.file}.${randomUUID()}`;mkdirSync(dirname(this.file),{recursive:!0,mode:448}),writeFileSync(draft,
`${JSON.stringify(all,null,2)}
`,{mode:384}),renameSync(draft,this.file)}accessFor(settings){let{grants}=this,open=asksOf(settings).filter(({grant})=>!grants.includes(grant)),needed=open.filter(({isOptional})=>!isOptional);if(needed.
length===0)return{...accessOf(settings),publicOnly:open.map(({grant})=>grant)};let words=["orchestrate",...this.#place.root===process.cwd()?[]:["-C",this.#place.root],"allow",...needed.map(({grant})=>grant)];
throw new SandboxUnavailable([`This repository's ${CONFIG_PATH} asks to:`,...needed.map(({effect})=>`- ${effect}`),"Only you can allow that, and `--yes` does not. If you trust the repository with it, \
run this once:",`  ${words.map(word=>/^[\w@:/.-]+$/.test(word)?word:quoted(word)).join(" ")}`].join(`
`))}#read(){if(!existsSync(this.file))return{};try{return fileSchema.parse(JSON.parse(readFileSync(this.file,"utf8")))}catch{throw new Refusal(`${this.file} cannot be read. Delete it, and run \`orchest\
rate allow\` again where needed.`)}}};export{asksOf,Consent};
