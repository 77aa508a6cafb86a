import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{gatherSupplies,openSite}from"./chunk-TFYBKVCE.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-C22M5ARF.js";import"./chunk-RGP4DCZG.js";import"./chunk-T6NYN2FG.js";import"./chunk-SHUBYEWY.js";
import"./chunk-H6TTUNKX.js";import"./chunk-VWHA4AR2.js";import"./chunk-KPVOPPPT.js";import"./chunk-2YGA7GE7.js";import"./chunk-FIMUX2A7.js";import"./chunk-VMGHMO5X.js";
import"./chunk-AKDM2JDF.js";import"./chunk-JVESH5OW.js";import"./chunk-IB6KECQI.js";import"./chunk-WSLO56MH.js";import"./chunk-32PLOZXC.js";import"./chunk-EG7TESKB.js";
import"./chunk-WCEUINCZ.js";import"./chunk-V2TQENVN.js";import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";import"./chunk-MUM2JBSR.js";import"./chunk-5EDSCTC2.js";export{gatherSupplies,openSite};
