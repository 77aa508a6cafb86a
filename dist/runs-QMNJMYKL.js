import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readFolders,runsOnGitHub}from"./chunk-K2TOQ2YU.js";import"./chunk-T6NYN2FG.js";import"./chunk-G6QL37NH.js";import"./chunk-ZJRTJ4G6.js";import"./chunk-SKOGCAKU.js";
import"./chunk-P4QW5SD7.js";import"./chunk-WSLO56MH.js";import"./chunk-6A3XB6LN.js";import"./chunk-EG7TESKB.js";import"./chunk-WCEUINCZ.js";import"./chunk-XAG726VJ.js";
import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";export{readFolders,runsOnGitHub};
