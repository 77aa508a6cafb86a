import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{findAddresses,withGitHub}from"./chunk-E7NKA2TU.js";import"./chunk-T6NYN2FG.js";import"./chunk-PWKIOYXV.js";import"./chunk-YIALP7QO.js";import"./chunk-AKDM2JDF.js";
import"./chunk-R7LAYHVP.js";import"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";export{findAddresses,withGitHub};
