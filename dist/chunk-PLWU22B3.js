import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{addTokens}from"./chunk-XLH4AJTV.js";var tokensOf=usage=>({input:usage.input_tokens,output:usage.output_tokens,cacheWrite:usage.cache_creation_input_tokens??0,cacheRead:usage.cache_read_input_tokens??0}),promptTokens=tokens=>tokens.input+
tokens.cacheWrite+tokens.cacheRead;function billedTokens(usage){let compactions=(usage.iterations??[]).filter(iteration=>iteration.type==="compaction");return[usage,...compactions].map(tokensOf).reduce(
addTokens)}export{tokensOf,promptTokens,billedTokens};
