import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{randomUUID}from"node:crypto";import{once}from"node:events";import{createServer}from"node:http";function sendError(response,status,message,headers={}){let passes=status>=500;response.writeHead(status,
{"content-type":"application/json","x-should-retry":String(passes),...headers}),response.end(JSON.stringify({type:"error",error:{type:passes?"api_error":"invalid_request_error",message}}))}async function openDoor(){
let guests=new Map,server=createServer((request,response)=>{let{authorization="","x-api-key":key=authorization.replace(/^Bearer /,"")}=request.headers,handler=guests.get(String(key));handler?handler(request,
response):sendError(response,401,"This key is not that of an assignment in progress.")});return server.keepAliveTimeout=0,await once(server.listen(0,"127.0.0.1"),"listening"),{address:`127.0.0.1:${server.
address().port}`,admit(handler){let key=`orchestrate-${randomUUID()}`;return guests.set(key,handler),{key,revoke:()=>guests.delete(key)}},close(){server.close(),server.closeAllConnections()}}}export{sendError,openDoor};
