import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{existsSync,realpathSync}from"node:fs";import{dirname,isAbsolute,join,resolve}from"node:path";function pathFolders(){let folders=(process.env.PATH??"").split(":").filter(folder=>isAbsolute(folder));
return[...new Set(folders.map(folder=>resolve(folder)))]}function find(program){return pathFolders().map(folder=>join(folder,program)).find(path=>existsSync(path))}function locate(program){let path=find(
program);if(!path)throw new Error(`${program} is not on PATH`);return path}function systemProgram(name){let usual=`/bin/${name}`,found=existsSync(usual)?void 0:find(name);return found?join(realpathSync(
dirname(found)),name):usual}export{pathFolders,find,locate,systemProgram};
