import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{gatherSupplies,openSite}from"./chunk-B6DGNPWH.js";import"./chunk-VLEVO27K.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-BQA4U5JZ.js";import"./chunk-C22M5ARF.js";import"./chunk-RGP4DCZG.js";
import"./chunk-T6NYN2FG.js";import"./chunk-CQJV36V7.js";import"./chunk-M65PVHBN.js";import"./chunk-EDQRPBCL.js";import"./chunk-X3IPCZ3A.js";import"./chunk-OH4IDDEB.js";
import"./chunk-KPVOPPPT.js";import"./chunk-VWHA4AR2.js";import"./chunk-IWHSQF7T.js";import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";import"./chunk-2YGA7GE7.js";
import"./chunk-JVESH5OW.js";import"./chunk-WRAIRPTI.js";import"./chunk-BLICTSLA.js";import"./chunk-QWAICUCS.js";import"./chunk-RGCMDHJP.js";import"./chunk-B7W7NZUA.js";
import"./chunk-2B7XL2M5.js";import"./chunk-UX4JMWLJ.js";import"./chunk-VMGHMO5X.js";import"./chunk-PCLF3LLZ.js";import"./chunk-H6TTUNKX.js";import"./chunk-PQNVFTKE.js";
import"./chunk-6SRMR42Q.js";import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-AKDM2JDF.js";import"./chunk-MUM2JBSR.js";
import"./chunk-V2TQENVN.js";import"./chunk-5EDSCTC2.js";export{gatherSupplies,openSite};
