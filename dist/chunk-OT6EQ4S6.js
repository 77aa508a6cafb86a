import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{filesIn,readBytes}from"./chunk-KUYX3ZIZ.js";import{namesIn}from"./chunk-RGP4DCZG.js";import{readProject}from"./chunk-WN64NXL5.js";import{CLAUDE_AGENTS_FOLDER,CONFIG_PATH,MANIFESTS,
ROLES_FOLDER}from"./chunk-HWE32VY5.js";import{isUtf8}from"node:buffer";import{basename}from"node:path";function readLocalProject({root}){let read=paths=>paths.flatMap(path=>{let bytes=readBytes(root,path);return bytes?{path,text:isUtf8(bytes)?bytes.toString():null}:[]}),roleFiles=[CLAUDE_AGENTS_FOLDER,
ROLES_FOLDER].flatMap(folder=>filesIn(root,folder));return readProject({configs:read([CONFIG_PATH,CONFIG_PATH.replace(/yml$/,"yaml")]),packageJson:read(["package.json"])[0]?.text??null,manifests:Object.
fromEntries(read(MANIFESTS).map(({path,text})=>[path,text])),topLevel:namesIn(root),inTests:["tests","test"].flatMap(folder=>filesIn(root,folder)).map(path=>basename(path)),roleFiles:read(roleFiles.filter(
path=>/\.md$/i.test(path)))})}export{readLocalProject};
