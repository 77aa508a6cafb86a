import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function marker(topic){return`<!-- orchestrate:${topic} -->`}function topicOf(body){return/^<!-- orchestrate:(\S+) -->/.exec(body)?.[1]??null}var OPEN=marker("begin"),CLOSE="<!-- /orchestrate -->";function region(text){
return`${OPEN}
${text}
${CLOSE}`}function withRegion(body,text){let start=body.indexOf(OPEN),end=body.indexOf(CLOSE,start);return start<0||end<0?body:body.slice(0,start)+region(text)+body.slice(end+CLOSE.length)}export{marker,topicOf,region,withRegion};
