import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var LEFT_OUT="[A file was left out here, because its cost cannot be known beforehand. Read it as text.]",CLIENT_TOOLS_ONLY="only tools that the program runs itself are allowed";function pickHeaders(headers,names){
return Object.fromEntries(names.flatMap(name=>headers[name]?[[name,String(headers[name])]]:[]))}export{LEFT_OUT,CLIENT_TOOLS_ONLY,pickHeaders};
