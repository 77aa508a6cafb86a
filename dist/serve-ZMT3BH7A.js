import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readPlace,readSettings}from"./chunk-ZO4MFNRG.js";import{EXIT}from"./chunk-GCCNLABK.js";import{findAddresses}from"./chunk-E7NKA2TU.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import"./chunk-G7FHC7NQ.js";import"./chunk-YELRA2LB.js";import{keepHeapSmall}from"./chunk-MF3BYZOU.js";import"./chunk-PWKIOYXV.js";import"./chunk-YIALP7QO.js";import"./chunk-AKDM2JDF.js";
import"./chunk-R7LAYHVP.js";import{messageOf}from"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";import{once}from"node:events";async function serve({settings:file,register:url,org},output){if(url!==void 0){let{register}=await import("./register-XPKNAXR5.js"),place={...readPlace(process.env),addresses:findAddresses()};return await register(
{url,organization:org,file:file??"orchestrate.env",...place},text=>output.say(text)),EXIT.done}if(org)throw new Refusal("`--org` says who owns a new App, so it goes with `--register`.");file&&loadSettings(
file);let settings=readSettings(process.env,findAddresses());keepHeapSmall();let{serveApp}=await import("./server-7QAGCD33.js");return await serveApp(settings,Promise.race([once(process,"SIGTERM"),
once(process,"SIGINT")])),EXIT.done}function loadSettings(file){try{process.loadEnvFile(file)}catch(error){throw new Refusal(`The settings cannot be read (${messageOf(error)}). Give \`--settings\` a fil\
e of NAME=value lines.`)}}export{serve};
