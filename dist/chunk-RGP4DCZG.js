import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{existsSync,readdirSync,readFileSync,renameSync,writeFileSync}from"node:fs";function writeWhole(path,text){writeFileSync(`${path}.new`,text,{flush:!0}),renameSync(`${path}.new`,path)}function readJson(path,schema){
try{return schema.parse(JSON.parse(readFileSync(path,"utf8")))}catch{return null}}function namesIn(folder){return existsSync(folder)?readdirSync(folder):[]}function numbersIn(folder){return namesIn(folder).
filter(name=>/^\d+$/.test(name)).map(Number).sort((a,b)=>a-b)}export{writeWhole,readJson,namesIn,numbersIn};
