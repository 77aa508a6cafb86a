import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readFolders,runsOnGitHub}from"./chunk-7ZINEQM3.js";import"./chunk-E7NKA2TU.js";import"./chunk-T6NYN2FG.js";import"./chunk-EXFMLGST.js";import"./chunk-AT3L7SJM.js";
import"./chunk-YELRA2LB.js";import"./chunk-CLWEBHZW.js";import"./chunk-MF3BYZOU.js";import"./chunk-6O322ELF.js";import"./chunk-JYQS33FJ.js";import"./chunk-HX7ZTBW4.js";
import"./chunk-RLOYPFJF.js";import"./chunk-2ODX37JR.js";import"./chunk-FRLUZFOJ.js";import"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";import"./chunk-WULXJPEX.js";
import"./chunk-FYEUBYNC.js";import"./chunk-3R3SFLH7.js";import"./chunk-XZKVMXSO.js";import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import"./chunk-S5V7V5JU.js";
import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";import"./chunk-PWKIOYXV.js";import"./chunk-YIALP7QO.js";import"./chunk-AKDM2JDF.js";import"./chunk-R7LAYHVP.js";
import"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";export{readFolders,runsOnGitHub};
