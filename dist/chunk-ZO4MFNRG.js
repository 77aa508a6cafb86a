import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readPrivateKey}from"./chunk-G7FHC7NQ.js";import{coerce_exports}from"./chunk-YELRA2LB.js";import{_enum,object,string}from"./chunk-R7LAYHVP.js";var WEBHOOK_PATH="/api/github/webhooks";function wholeNumber(min,max,usual){let fix=`must be a whole number from ${min} to ${max}.`;return coerce_exports.number(fix).int(fix).min(min,fix).max(max,fix).
default(usual)}var idFix="must be the number on the App's settings page.",placeSchema=object({HOST:string().default("127.0.0.1"),PORT:wholeNumber(0,65535,3e3)}),environmentSchema=placeSchema.extend({APP_ID:string(
idFix).regex(/^\d+$/,idFix),PRIVATE_KEY:string("must hold the App's .pem file, as it is or in base64; or PRIVATE_KEY_PATH must name it."),WEBHOOK_SECRET:string("must be the App's webhook secret. Witho\
ut one, anyone could pose as GitHub."),SWEEP_MINUTES:wholeNumber(1,180,10),CONCURRENCY:wholeNumber(1,100,8),LOG_LEVEL:_enum(["debug","info","warn","error"],"must be debug, info, warn or error.").default(
"info")});function readSettings(env,addresses){let given=read(environmentSchema,{...env,PRIVATE_KEY:readPrivateKey(env)??""});return{appId:given.APP_ID,privateKey:given.PRIVATE_KEY,webhookSecret:given.
WEBHOOK_SECRET,addresses,host:given.HOST,port:given.PORT,sweepMs:given.SWEEP_MINUTES*6e4,concurrency:given.CONCURRENCY,logLevel:given.LOG_LEVEL}}function readPlace(env){let{HOST,PORT}=read(placeSchema,
env);return{host:HOST,port:PORT}}function read(schema,env){let parsed=schema.safeParse(Object.fromEntries(Object.entries(env).filter(([,value])=>value?.trim())));if(parsed.success)return parsed.data;let faults=new Set(
parsed.error.issues.map(({path,message})=>`- ${path.join(".")} ${message}`)),next="Set these in the environment or in the file of `--settings`. `orchestrate serve --register URL` makes an App.";throw new Error(
["The server cannot start:",...faults,next].join(`
`))}export{WEBHOOK_PATH,readSettings,readPlace};
