import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{messageOf}from"./chunk-MAOZV7DB.js";import{once}from"node:events";async function listen(server,host,port){try{await once(server.listen(port,host),"listening")}catch(error){throw new Error(`The server cannot listen on ${host}:${port} (${messageOf(error)}). Change POR\
T or HOST.`)}return server.address().port}export{listen};
