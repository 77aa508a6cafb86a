import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{findAddresses,withGitHub}from"./chunk-DOGFSFLF.js";import"./chunk-T6NYN2FG.js";import"./chunk-QBVGTFAA.js";import"./chunk-LPJH5OEY.js";import"./chunk-AKDM2JDF.js";
import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";import"./chunk-5EDSCTC2.js";export{findAddresses,withGitHub};
