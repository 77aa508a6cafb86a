import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{DEFAULT_AGENT}from"./chunk-S6KN5KHQ.js";function holderOf({flow},task){let wrote=task.handoffs.findLast(({from})=>flow.writers.includes(from)||from==="debugger");return task.person?.login??task.agent??wrote?.agent??DEFAULT_AGENT}function agentsOf(run){
return{...run.agents,...run.settings.work.team.agents}}export{holderOf,agentsOf};
