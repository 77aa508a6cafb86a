import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{gatherSupplies,openSite}from"./chunk-CDYMKPBX.js";import"./chunk-ZNX7E3AE.js";import"./chunk-YEAAMPSY.js";import"./chunk-7QT5RENP.js";import"./chunk-3SI43H3L.js";import"./chunk-CPS45RSP.js";
import"./chunk-EDQRPBCL.js";import"./chunk-KPVOPPPT.js";import"./chunk-OT6EQ4S6.js";import"./chunk-3MKGUD65.js";import"./chunk-KUYX3ZIZ.js";import"./chunk-RGP4DCZG.js";
import"./chunk-OH4IDDEB.js";import"./chunk-T6NYN2FG.js";import"./chunk-VWHA4AR2.js";import"./chunk-WYY47DV2.js";import"./chunk-ONSHM5FU.js";import"./chunk-DCOVQZEV.js";
import"./chunk-T4KC6BA3.js";import"./chunk-WN64NXL5.js";import"./chunk-Y6NEOGHQ.js";import"./chunk-HWE32VY5.js";import"./chunk-2B7XL2M5.js";import"./chunk-6CSTFMF2.js";
import"./chunk-QKVZADMS.js";import"./chunk-JVESH5OW.js";import"./chunk-H6TTUNKX.js";import"./chunk-YELRA2LB.js";import"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";
import"./chunk-WULXJPEX.js";import"./chunk-FYEUBYNC.js";import"./chunk-3R3SFLH7.js";import"./chunk-XZKVMXSO.js";import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";
import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";import"./chunk-AKDM2JDF.js";import"./chunk-R7LAYHVP.js";import"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";export{gatherSupplies,openSite};
