#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{keepSchemasUncompiled}from"./chunk-D3XTXEWP.js";import"./chunk-5EDSCTC2.js";var[major=0,minor=0]=process.versions.node.split(".").map(Number);(major<20||major===20&&minor<20)&&(console.error(`orchestrate needs Node 20.20 or later, and this is ${process.version}. Install a new\
er one.`),process.exit(2));major<22&&await import("./node-20-BDOL4KN2.js");keepSchemasUncompiled();var{runProgram}=await import("./program-COBAFLXW.js"),status=await runProgram(process.argv.slice(
2));await Promise.all([process.stdout,process.stderr].map(stream=>new Promise(done=>stream.write("",done))));process.exit(status);
