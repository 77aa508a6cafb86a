import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{paragraphs,untilValid}from"./chunk-I2HJMEFP.js";import{narrate}from"./chunk-44UWSDRV.js";import{describeExit,quoted,runProgram}from"./chunk-IWHSQF7T.js";import{OUT_OF_TIME,failed,
stopped}from"./chunk-MLWV4IUH.js";import{writes}from"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";var CANNOT_START=[126,127],PLANNERS=["planner","architect"];function runCommand({sandbox,deadline,log},{run},assignment){let{role,casting,task,attempt,context,prompt,report}=assignment,env={ORCHESTRATE_ROLE:role.
name,ORCHESTRATE_TASK:task??"",ORCHESTRATE_ATTEMPT:String(attempt)},script=`exec bash -c ${quoted(run)}`,isJudge=!writes(role)&&!(task===null&&PLANNERS.includes(role.name));return narrate(assignment,log,
()=>untilValid(assignment,{deadline,again:unreadable=>!(unreadable&&isJudge)},async feedback=>{let stdin=`${paragraphs(role.prompt,context,prompt,feedback,report.asText.instructions)}
`,ran=await runProgram(sandbox,deadline,{...assignment,script,stdin,env});if(ran.timedOut)return OUT_OF_TIME;if(ran.exitCode===0)return{kind:"handed in",text:ran.stdout,read:report.asText.read};if(!CANNOT_START.
includes(ran.exitCode??0))return failed(`The agent's command ${describeExit(ran)}`);let fix=`Mend \`agents.${casting.name}.run\` in .github/orchestrate.yml, or install its program.`;return stopped("bl\
ocked",`The agent's command could not be started. ${fix} It ${describeExit(ran)}`)}))}export{runCommand};
