import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readFolders,runsOnGitHub}from"./chunk-355R2VPV.js";import"./chunk-T6NYN2FG.js";import"./chunk-G6QL37NH.js";import"./chunk-S57O4IAP.js";import"./chunk-SKOGCAKU.js";
import"./chunk-AKDM2JDF.js";import"./chunk-IB6KECQI.js";import"./chunk-WSLO56MH.js";import"./chunk-32PLOZXC.js";import"./chunk-EG7TESKB.js";import"./chunk-WCEUINCZ.js";
import"./chunk-V2TQENVN.js";import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";export{readFolders,runsOnGitHub};
