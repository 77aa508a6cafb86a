import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{NO_TOKENS,costUsd}from"./chunk-WCEUINCZ.js";import{OUT_OF_TIME,isNear}from"./chunk-MLWV4IUH.js";function headingOf({role,task,attempt}){return[`Role: ${role.name}`,...task===null?[]:[`Task: ${task}`],`Attempt: ${attempt}`].join(`
`)}function worstCase(price,prompt,output){return["input","cacheWrite","cacheRead"].map(rate=>({...NO_TOKENS,output,[rate]:prompt})).reduce((a,b)=>costUsd(price,b)>costUsd(price,a)?b:a)}async function reserveRequest({
meter,deadline,price,promptTokens,room}){let mostUsd=output=>costUsd(price,worstCase(price,promptTokens,output)),leastUsd=mostUsd(room.least),wantedUsd=mostUsd(room.wanted),reservation=await meter.reserve(
{leastUsd,wantedUsd});if(!reservation)return{kind:"stopped",stop:{reason:"allowance",neededUsd:leastUsd}};if(isNear(deadline))return reservation.settle(0,NO_TOKENS),OUT_OF_TIME;let share=wantedUsd<=reservation.
usd?1:(reservation.usd-mostUsd(0))/(wantedUsd-mostUsd(0));return{maxTokens:Math.floor(room.wanted*share),settle:tokens=>reservation.settle(costUsd(price,tokens),tokens)}}export{headingOf,worstCase,reserveRequest};
