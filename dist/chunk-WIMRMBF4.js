import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{OUT_OF_TIME,failed,isNear}from"./chunk-MLWV4IUH.js";import{ZodError,prettifyError}from"./chunk-R7LAYHVP.js";var TRIES=3,MAX_PROBLEM_CHARACTERS=4e3,MAX_QUOTED_CHARACTERS=5e4;async function untilValid({report},{deadline,again},run){let feedback="";for(let tries=1;!isNear(deadline);tries++){let outcome=await run(
feedback);if(outcome.kind!=="handed in")return outcome;let parsed=parse(report.schema,outcome),problems="problem"in parsed?[parsed.problem]:report.problems?.(parsed.report)??[];if("report"in parsed&&problems.
length===0)return{kind:"reported",report:parsed.report};let list=problems.join(`
`).slice(0,MAX_PROBLEM_CHARACTERS);if(!again("problem"in parsed))return failed(`The agent gave no valid report: ${list}`);if(tries===TRIES)return failed(`No valid report in ${TRIES} tries: ${list}`);feedback=
["You have worked on this once already, and your changes, if any, are still there. You handed in:",outcome.text.slice(0,MAX_QUOTED_CHARACTERS),`That was not accepted:
${list}`,"Mend this, and hand in the whole report again."].join(`

`)}return OUT_OF_TIME}function parse(schema,{text,read}){try{return{report:schema.parse(read(text))}}catch(error){return{problem:error instanceof ZodError?prettifyError(error):error.message}}}export{untilValid};
