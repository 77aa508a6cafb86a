import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{archivedIssues,createArchive,runsIn}from"./chunk-ZJO4M57E.js";import"./chunk-JEHLRRHD.js";import"./chunk-NVARHNYO.js";import"./chunk-NHXWAH6P.js";import"./chunk-5QMTNZAK.js";
import"./chunk-BLICTSLA.js";import"./chunk-QWAICUCS.js";import"./chunk-RGCMDHJP.js";import"./chunk-B7W7NZUA.js";import"./chunk-2B7XL2M5.js";import"./chunk-UX4JMWLJ.js";
import"./chunk-VMGHMO5X.js";import"./chunk-PCLF3LLZ.js";import"./chunk-H6TTUNKX.js";import"./chunk-PQNVFTKE.js";import"./chunk-6SRMR42Q.js";import"./chunk-CBICUXB7.js";
import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-5VEYDOYI.js";import"./chunk-AKDM2JDF.js";import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";
import"./chunk-5EDSCTC2.js";export{archivedIssues,createArchive,runsIn};
