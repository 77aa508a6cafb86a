import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var ASKS_FOR_TESTS_FIRST=/\b(tdd|test[- ]driven|tests?[- ]first)\b/gi,NEGATED=/\b(no|not|without|never|skip|n't|dont|don't)\b[^.\n]{0,25}$/i;function choosePattern(plan,request=""){if(plan.pattern)return{
name:plan.pattern,reason:"the plan names it"};let text=`${request}
${plan.summary}
${plan.contract}`;return[...text.matchAll(ASKS_FOR_TESTS_FIRST)].some(({index})=>!NEGATED.test(text.slice(Math.max(0,index-40),index)))?{name:"tdd",reason:"the plan asks for tests first"}:isOneChain(plan.
tasks)?{name:"pipeline",reason:"the tasks are one chain"}:{name:"fan-out",reason:"some tasks can run side by side"}}function inOrder(tasks){let byId=new Map(tasks.map(task=>[task.id,task])),ordered=new Set,
add=task=>{if(!(!task||ordered.has(task))){for(let id of task.needs)add(byId.get(id));ordered.add(task)}};return tasks.forEach(add),[...ordered]}function isOneChain(tasks){return inOrder(tasks).every(
(task,index,all)=>index===0||task.needs.includes(all[index-1]?.id??""))}export{choosePattern,inOrder};
