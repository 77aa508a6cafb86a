import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var MAY_EDIT=Symbol("may edit");function listenForFirstWords(tell){let listening=!0;return reply=>{if(!listening)return;let edit=reply.indexOf(MAY_EDIT),text=(edit<0?reply:reply.slice(0,edit)).join("").
trim();listening=edit<0&&!text,text&&!text.startsWith("{")&&tell?.(text)}}export{MAY_EDIT,listenForFirstWords};
