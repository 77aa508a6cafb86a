import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{attend}from"./chunk-YOCTQ6VS.js";import"./chunk-GD3A5HYE.js";import"./chunk-VCFZTG4B.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-Y4CWH4PN.js";import"./chunk-C22M5ARF.js";
import"./chunk-5SP2HTB4.js";import"./chunk-A5D5GFQ6.js";import"./chunk-RGP4DCZG.js";import"./chunk-T6NYN2FG.js";import"./chunk-HKCG45CO.js";import"./chunk-CUTXX6AL.js";
import"./chunk-KRW3Z3M4.js";import"./chunk-H6TTUNKX.js";import"./chunk-VWHA4AR2.js";import"./chunk-BM3ALUNO.js";import"./chunk-KPVOPPPT.js";import"./chunk-DTRZYEY2.js";
import"./chunk-XNCBFE54.js";import"./chunk-D37SOEQ7.js";import"./chunk-2OBO5MB2.js";import"./chunk-2YGA7GE7.js";import"./chunk-3UBIN7P4.js";import"./chunk-JNM4K3WR.js";
import"./chunk-VMGHMO5X.js";import"./chunk-SKOGCAKU.js";import"./chunk-JVESH5OW.js";import"./chunk-P4QW5SD7.js";import"./chunk-WSLO56MH.js";import"./chunk-6A3XB6LN.js";
import"./chunk-EG7TESKB.js";import"./chunk-WCEUINCZ.js";import"./chunk-XAG726VJ.js";import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";import"./chunk-MUM2JBSR.js";
import"./chunk-5EDSCTC2.js";export{attend};
