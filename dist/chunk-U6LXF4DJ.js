import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{external_exports}from"./chunk-MUM2JBSR.js";var sourceSchema=external_exports.union([external_exports.object({kind:external_exports.enum(["planner","issue","checklist","sub-issues"])}),external_exports.object({kind:external_exports.literal("fil\
e"),path:external_exports.string()})]),choreSchema=external_exports.object({line:external_exports.number(),text:external_exports.string(),why:external_exports.string()});function quote(text){return text.
trim().replace(/^/gm,"> ")}export{sourceSchema,choreSchema,quote};
