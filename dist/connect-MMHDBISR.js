import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{findAddresses,withGitHub}from"./chunk-WWPM5JVZ.js";import"./chunk-T6NYN2FG.js";import"./chunk-XJT3SZ4S.js";import"./chunk-V27QQPUX.js";import"./chunk-AKDM2JDF.js";
import"./chunk-R7LAYHVP.js";import"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";export{findAddresses,withGitHub};
