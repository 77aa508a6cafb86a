import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readFolders,runsOnGitHub}from"./chunk-EKHDSX4G.js";import"./chunk-T6NYN2FG.js";import"./chunk-G6QL37NH.js";import"./chunk-Q2LGKDBW.js";import"./chunk-SKOGCAKU.js";
import"./chunk-IB6KECQI.js";import"./chunk-WSLO56MH.js";import"./chunk-32PLOZXC.js";import"./chunk-EG7TESKB.js";import"./chunk-WCEUINCZ.js";import"./chunk-XAG726VJ.js";
import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";export{readFolders,runsOnGitHub};
