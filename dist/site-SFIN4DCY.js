import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{gatherSupplies,openSite}from"./chunk-NKOBOKRT.js";import"./chunk-HUMS7EDA.js";import"./chunk-WZC3OQFI.js";import"./chunk-7QT5RENP.js";import"./chunk-UHKJDA6K.js";import"./chunk-CPS45RSP.js";
import"./chunk-EDQRPBCL.js";import"./chunk-KPVOPPPT.js";import"./chunk-E5TVIB63.js";import"./chunk-A342MOOI.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";
import"./chunk-OH4IDDEB.js";import"./chunk-T6NYN2FG.js";import"./chunk-VWHA4AR2.js";import"./chunk-WYY47DV2.js";import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";
import"./chunk-APH5KDV2.js";import"./chunk-HJDIQKDP.js";import"./chunk-OJVUMHDL.js";import"./chunk-OIU5K43R.js";import"./chunk-P2EFQYW6.js";import"./chunk-AALZ5ZBD.js";
import"./chunk-2B7XL2M5.js";import"./chunk-4R2JGEHU.js";import"./chunk-JVESH5OW.js";import"./chunk-H6TTUNKX.js";import"./chunk-U6LXF4DJ.js";import"./chunk-O3S7MRPG.js";
import"./chunk-U3PE446L.js";import"./chunk-VMGHMO5X.js";import"./chunk-6YV5JF66.js";import"./chunk-C6OWCQOV.js";import"./chunk-UWMFK6H6.js";import"./chunk-TUTHSF6Y.js";
import"./chunk-CBICUXB7.js";import"./chunk-HJVTQETQ.js";import"./chunk-OXV5L7YW.js";import"./chunk-AKDM2JDF.js";import"./chunk-MUM2JBSR.js";import"./chunk-V2TQENVN.js";
import"./chunk-5EDSCTC2.js";export{gatherSupplies,openSite};
