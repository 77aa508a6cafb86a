import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{readFolders,runsOnGitHub}from"./chunk-XUY4D4QY.js";import"./chunk-WWPM5JVZ.js";import"./chunk-T6NYN2FG.js";import"./chunk-BOIFAEAG.js";import"./chunk-AT3L7SJM.js";
import"./chunk-YELRA2LB.js";import"./chunk-45AWLKES.js";import"./chunk-H43Z4NZC.js";import"./chunk-JYQS33FJ.js";import"./chunk-P4B3TINN.js";import"./chunk-RLOYPFJF.js";
import"./chunk-CJ5M62NA.js";import"./chunk-FRLUZFOJ.js";import"./chunk-GVYIBYU6.js";import"./chunk-H2V3P52D.js";import"./chunk-WULXJPEX.js";import"./chunk-FYEUBYNC.js";
import"./chunk-3R3SFLH7.js";import"./chunk-XZKVMXSO.js";import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import"./chunk-S5V7V5JU.js";import"./chunk-S6KN5KHQ.js";
import"./chunk-XLH4AJTV.js";import"./chunk-XJT3SZ4S.js";import"./chunk-V27QQPUX.js";import"./chunk-AKDM2JDF.js";import"./chunk-R7LAYHVP.js";import"./chunk-MAOZV7DB.js";
import"./chunk-5EDSCTC2.js";export{readFolders,runsOnGitHub};
