import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{archivedIssues,createArchive,runsIn}from"./chunk-YX6J5C7N.js";import"./chunk-G6QL37NH.js";import"./chunk-PT4V34TH.js";import"./chunk-CWJDMD4W.js";import"./chunk-GURML5KC.js";
import"./chunk-TF3Y2PAA.js";import"./chunk-XKE2VGXK.js";import"./chunk-JAO44EYN.js";import"./chunk-7V2UZZZE.js";import"./chunk-U6LXF4DJ.js";import"./chunk-O3S7MRPG.js";
import"./chunk-U3PE446L.js";import"./chunk-VMGHMO5X.js";import"./chunk-6YV5JF66.js";import"./chunk-C6OWCQOV.js";import"./chunk-UWMFK6H6.js";import"./chunk-TUTHSF6Y.js";
import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-LPJH5OEY.js";import"./chunk-AKDM2JDF.js";import"./chunk-MUM2JBSR.js";
import"./chunk-V2TQENVN.js";import"./chunk-5EDSCTC2.js";export{archivedIssues,createArchive,runsIn};
