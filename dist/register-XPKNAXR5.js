import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{listen}from"./chunk-VBXB5JGE.js";import{WEBHOOK_PATH}from"./chunk-ZO4MFNRG.js";import"./chunk-G7FHC7NQ.js";import{require_dist}from"./chunk-2B7XL2M5.js";import"./chunk-YELRA2LB.js";
import{Octokit2 as Octokit,QUIET}from"./chunk-PWKIOYXV.js";import"./chunk-YIALP7QO.js";import"./chunk-AKDM2JDF.js";import{looseObject,number,object,string,url}from"./chunk-R7LAYHVP.js";
import{messageOf}from"./chunk-MAOZV7DB.js";import{__toESM}from"./chunk-5EDSCTC2.js";import{randomUUID}from"node:crypto";import{existsSync}from"node:fs";import{access,constants,readFile,writeFile}from"node:fs/promises";import{createServer}from"node:http";import{dirname}from"node:path";var import_yaml=__toESM(require_dist(),1);var MANIFEST=new URL("../app.yml",import.meta.url),createdSchema=object({id:number(),pem:string(),webhook_secret:string(),html_url:string()});async function register(registration,say){let{url:url2,organization,
file,addresses}=registration;if(!url({protocol:/^https?$/}).safeParse(url2).success)throw new Error("`--register` takes the address at which GitHub will reach this server, starting with https://.");if(existsSync(
file))throw new Error(`${file} exists, and may hold an App's only key. Name another with \`--settings\`.`);await access(dirname(file),constants.W_OK);let declared=looseObject({}).parse((0,import_yaml.parse)(
await readFile(MANIFEST,"utf8"))),state=randomUUID(),server=createServer(),home=`http://localhost:${await listen(server,registration.host,registration.port)}`,manifest={url:url2,...declared,hook_attributes:{
url:`${url2.replace(/\/+$/,"")}${WEBHOOK_PATH}`},redirect_url:`${home}/registered`},owner=organization?`/organizations/${encodeURIComponent(organization)}`:"",page=formPage(`${addresses.serverUrl}${owner}\
/settings/apps/new?state=${state}`,manifest);say(`Open ${home}/?state=${state} in a browser that is signed in to GitHub.`);let code=await new Promise(resolve=>{server.on("request",(request,response)=>{
let query=new URLSearchParams(request.url?.split("?")[1]),given=query.get("code");if(query.get("state")!==state)return void response.writeHead(404).end();response.writeHead(200,{"content-type":"text/h\
tml; charset=utf-8"}),given?response.end("<p>The terminal says what comes next.</p>",()=>resolve(given)):response.end(page)})});server.close();let app=await convert(addresses.apiUrl,code),settings={APP_ID:app.
id,PRIVATE_KEY:Buffer.from(app.pem).toString("base64"),WEBHOOK_SECRET:app.webhook_secret,GITHUB_SERVER_URL:addresses.serverUrl,GITHUB_API_URL:addresses.apiUrl},lines=Object.entries(settings).map(([name,
value])=>`${name}=${value}
`);await writeFile(file,lines.join(""),{flag:"wx",mode:384}),say(`The App's credentials are in ${file}. Keep that file out of git.
Start the server with \`orchestrate serve --settings ${file}\`, then install the App at ${app.html_url}/installations/new.`)}async function convert(baseUrl,code){try{return createdSchema.parse((await new Octokit(
{baseUrl,log:QUIET}).rest.apps.createFromManifest({code})).data)}catch(error){throw new Error(`GitHub did not hand over the credentials (${messageOf(error)}). If the App exists, make a private key and\
 a webhook secret on its settings page.`)}}function formPage(action,manifest){let quoted=text=>text.replaceAll("&","&amp;").replaceAll('"',"&quot;");return`<!doctype html><title>Register Orchestrate</\
title>
<form method="post" action="${quoted(action)}">
<input type="hidden" name="manifest" value="${quoted(JSON.stringify(manifest))}">
<button>Register Orchestrate on GitHub</button>
</form>`}export{register};
