import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{external_exports}from"./chunk-MUM2JBSR.js";function nodesOf(node){return external_exports.object({nodes:external_exports.array(node.nullable())}).transform(({nodes})=>nodes.filter(one=>one!==null))}var timeSchema=external_exports.iso.datetime(
{offset:!0}).transform(text=>Date.parse(text)),loginSchema=external_exports.object({login:external_exports.string()}).nullable().transform(actor=>actor?.login??null),namesSchema=nodesOf(external_exports.
object({name:external_exports.string()}).transform(({name})=>name)),threadSchema=external_exports.object({id:external_exports.string(),number:external_exports.number()}).transform(({id,number})=>({nodeId:id,
number}));function orOther(schema){return external_exports.union([schema,external_exports.null(),external_exports.strictObject({}).transform(()=>null)])}function inRepository(schema){return external_exports.
object({repository:schema}).transform(({repository})=>repository)}function repositoryQuery(parameters,fields,beside=""){return`query($owner: String!, $repo: String!${parameters&&`, ${parameters}`}) { \
repository(owner: $owner, name: $repo) { ${fields} } ${beside} }`}export{nodesOf,timeSchema,loginSchema,namesSchema,threadSchema,orOther,inRepository,repositoryQuery};
