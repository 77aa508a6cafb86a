import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Refusal}from"./chunk-T6NYN2FG.js";import{Client}from"./chunk-PWKIOYXV.js";import{hasStatus,isPassing}from"./chunk-YIALP7QO.js";import{RateLimited}from"./chunk-AKDM2JDF.js";
import{ZodError}from"./chunk-R7LAYHVP.js";import{messageOf}from"./chunk-MAOZV7DB.js";import{execFile}from"node:child_process";import{promisify}from"node:util";var PUBLIC_HOST="github.com";async function withGitHub(name,use){let[,owner,repo]=/^([\w-]+)\/([\w.-]+)$/.exec(name)??[];if(!owner||!repo)throw new Refusal("`--repo` takes OWNER/NAME, as in `--repo ow\
ner/repo`.");let addresses=findAddresses(),token=await findToken(addresses.apiUrl);try{return await use(new Client({...addresses,token,owner,repo}))}catch(error){throw new Refusal(explain(error,name,addresses.
apiUrl))}}function explain(error,name,apiUrl){return error instanceof RateLimited?`GitHub's rate limit is reached. Try after ${new Date(error.until).toTimeString()}.`:hasStatus(error,401)?"GitHub refu\
sed the token. Set GH_TOKEN to a valid one, or run `gh auth login`.":error instanceof ZodError||hasStatus(error,404)?`The token sees no repository ${name}. Check the name, and that the token may read \
its contents.`:isPassing(error)?`${apiUrl} gave no answer (${messageOf(error)}). Check the network, and try again.`:messageOf(error).replace(/^The workflow's token lacks a permission.*/,`The token lac\
ks a permission on ${name}. It must read contents, and write issues to steer a run.`)}function findAddresses(){let{GH_HOST,GITHUB_SERVER_URL,GITHUB_API_URL,GITHUB_GRAPHQL_URL}=process.env,named=GITHUB_SERVER_URL||
GH_HOST&&`https://${GH_HOST}`,server=address(named||(GITHUB_API_URL?serverOf(GITHUB_API_URL):`https://${PUBLIC_HOST}`)),hasOwnApiHost=server.host===PUBLIC_HOST||server.host.endsWith(".ghe.com"),apiUrl=(GITHUB_API_URL||
(hasOwnApiHost?`https://api.${server.host}`:`${server.origin}/api/v3`)).replace(/\/+$/,"");return{serverUrl:server.origin,apiUrl,graphqlUrl:GITHUB_GRAPHQL_URL||`${apiUrl.replace(/\/v3$/,"")}/graphql`}}
function address(url){if(URL.canParse(url))return new URL(url);throw new Refusal(`${url} is not an address. Check GITHUB_API_URL, GITHUB_SERVER_URL and GH_HOST.`)}function serverOf(apiUrl){return address(
apiUrl).origin.replace("://api.","://")}async function findToken(apiUrl){let{host}=new URL(serverOf(apiUrl)),fromGh=()=>promisify(execFile)("gh",["auth","token","--hostname",host]).then(({stdout})=>stdout,
()=>""),token=(process.env.GH_TOKEN||process.env.GITHUB_TOKEN||await fromGh()).trim();if(!/^[!-~]+$/.test(token))throw new Refusal(`There is no usable token for ${host}. Set GH_TOKEN, or run \`gh auth \
login\`.`);return token}export{withGitHub,findAddresses};
