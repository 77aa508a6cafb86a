import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readPlace,readSettings}from"./chunk-DICCDXZJ.js";import{findAddresses}from"./chunk-DT37S7I7.js";import{EXIT}from"./chunk-GCCNLABK.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import"./chunk-YNX4LRA7.js";import"./chunk-OH5PCPA6.js";import"./chunk-5VEYDOYI.js";import"./chunk-AKDM2JDF.js";import"./chunk-MUM2JBSR.js";import{messageOf}from"./chunk-V2TQENVN.js";
import"./chunk-5EDSCTC2.js";import{once}from"node:events";async function serve({settings:file,register:url,org},output){if(url!==void 0){let{register}=await import("./register-VYCKOMXR.js"),place={...readPlace(process.env),addresses:findAddresses()};return await register(
{url,organization:org,file:file??"orchestrate.env",...place},text=>output.say(text)),EXIT.done}if(org)throw new Refusal("`--org` says who owns a new App, so it goes with `--register`.");file&&loadSettings(
file);let settings=readSettings(process.env,findAddresses()),{serveApp}=await import("./server-C55V3FJR.js");return await serveApp(settings,Promise.race([once(process,"SIGTERM"),once(process,"SIG\
INT")])),EXIT.done}function loadSettings(file){try{process.loadEnvFile(file)}catch(error){throw new Refusal(`The settings cannot be read (${messageOf(error)}). Give \`--settings\` a file of NAME=value l\
ines.`)}}export{serve};
