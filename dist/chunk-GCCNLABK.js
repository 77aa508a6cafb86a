import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function printable(text){return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu," ")}function printableLines(text){return text.split(/\r?\n/).map(printable).join(`
`)}function printableJson(value){let escaped=sign=>`\\u${sign.charCodeAt(0).toString(16).padStart(4,"0")}`;return JSON.stringify(value,null,2).replace(/[\u007F-\u009F\p{Bidi_Control}\u2028\u2029]/gu,escaped)}var SHELL_FOLDER=process.cwd(),EXIT={done:0,needsPerson:1,badInput:2};function withoutLastWords(text){return text.replaceAll("ALL_TASKS_COMPLETE","ALL-TASKS-COMPLETE").replaceAll("<promise>","<promise\
 >")}var Output=class{json;stream;constructor(json){this.json=json,this.stream=json?process.stderr:process.stdout}say(text){text&&this.stream.write(`${withoutLastWords(printableLines(text))}
`)}proclaim(text){this.stream.write(`${printableLines(text)}
`)}answer(document,text){this.json?this.document(document):this.say(text())}document(make){this.json&&process.stdout.write(`${printableJson(make())}
`)}warn(text){process.stderr.write(`orchestrate: ${withoutLastWords(printableLines(text))}
`)}fail(message){this.warn(message),this.document(()=>({status:"error",error:message}))}};export{printable,printableLines,SHELL_FOLDER,EXIT,Output};
