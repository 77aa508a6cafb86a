import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Refusal}from"./chunk-T6NYN2FG.js";import{execFile}from"node:child_process";import{statSync}from"node:fs";import{userInfo}from"node:os";import{join}from"node:path";import{promisify}from"node:util";var INSTALL_GIT="Install git 2.38 or later.",run=promisify(execFile);async function ask(folder,...args){return run("git",args,{cwd:folder}).then(({stdout})=>stdout.replace(/\n$/,""),()=>null)}async function findPlace(folder){
if(!statSync(folder,{throwIfNoEntry:!1})?.isDirectory())throw new Refusal(`There is no folder ${folder}. Give the path of a git repository.`);let args=["rev-parse","--path-format=absolute","--show-top\
level","--git-common-dir"],{stdout}=await run("git",args,{cwd:folder,env:{...process.env,LC_ALL:"C"}}).catch(error=>{throw error.code==="ENOENT"?new Refusal(`git is not on PATH. ${INSTALL_GIT}`):new Refusal(
/not a git repository|must be run in a work tree/.test(error.stderr)?`${folder} is not a git repository's working tree. Go to one, name it with \`-C PATH\`, or make one with \`git init\`.`:`git cannot\
 open ${folder}: ${error.stderr}`)}),[root="",gitDirectory=""]=stdout.split(`
`);return{root,gitDirectory,home:join(gitDirectory,"orchestrate")}}async function requireGit({root}){let[version="unknown",major=0,minor=0]=/(\d+)\.(\d+)/.exec(await ask(root,"version")??"")??[];if(Number(
major)*1e3+Number(minor)<2038)throw new Refusal(`This git is ${version}. ${INSTALL_GIT}`)}async function findBase({root},base){let resolve=(...args)=>ask(root,"rev-parse","--verify","--quiet",...args),
[object,ref]=await Promise.all([resolve("--end-of-options",base),resolve("--symbolic-full-name","--end-of-options",base)]),commit=object&&await resolve("--end-of-options",`${object}^{commit}`);if(!commit)
throw new Refusal(base==="HEAD"?"This branch has no commits yet, so there is nothing to start from. Make a first commit.":`\`--base ${base}\` names no commit here. Give a branch, a tag or a commit.`);
if(commit.length!==40)throw new Refusal("This repository uses SHA-256. Orchestrate works only with SHA-1.");if(await ask(root,"rev-list",...["--objects","--no-walk","--quiet","--missing=print",commit])!==
"")throw new Refusal("This clone lacks files of the base, as a sparse or partial one does. Get them with `git fetch --refetch --no-filter`.");return{name:ref?.startsWith("refs/heads/")?ref.slice(11):commit,
commit}}async function findIdentity({root}){let read=async who=>{let ident=await ask(root,"-c","user.useConfigOnly=true","var",`GIT_${who}_IDENT`),[,name,email=""]=/^(.+) <(.*)> /.exec(ident??"")??[];
return name?Object.entries({[`GIT_${who}_NAME`]:name,[`GIT_${who}_EMAIL`]:email}):[]};return Object.fromEntries((await Promise.all([read("AUTHOR"),read("COMMITTER")])).flat())}function userName(){try{
return userInfo().username}catch{return"you"}}async function hasTaken(folder,target,commit){if(await ask(folder,"merge-base","--is-ancestor",commit,target)!==null)return!0;let[tree,present]=(await ask(
folder,"rev-parse",`${commit}^{tree}`,`${target}^{tree}`))?.split(`
`)??[];if(!tree)return!1;let since=await ask(folder,"rev-list","--no-commit-header","--format=%T",`${commit}..${target}`)??"";return since===""?tree===present:since.includes(tree)||await ask(folder,"m\
erge-tree","--write-tree",target,commit)===present}export{findPlace,requireGit,findBase,findIdentity,userName,hasTaken};
