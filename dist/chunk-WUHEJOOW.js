import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{pop}from"./chunk-3XE5WT2T.js";var SUPPORTED_STRING_FORMATS=new Set(["date-time","time","date","duration","email","hostname","uri","ipv4","ipv6","uuid"]);function deepClone(obj){return JSON.parse(JSON.stringify(obj))}function isPrimitive(value){
return value===null||typeof value!="object"}function transformJSONSchema(jsonSchema){let workingCopy=deepClone(jsonSchema);return _transformJSONSchema(workingCopy)}function _transformJSONSchema(jsonSchema){
let strictSchema={},defs=pop(jsonSchema,"$defs");if(defs!==void 0){let strictDefs={};strictSchema.$defs=strictDefs;for(let[name,defSchema]of Object.entries(defs))strictDefs[name]=_transformJSONSchema(
defSchema)}let ref=pop(jsonSchema,"$ref");if(ref!==void 0)return strictSchema.$ref=ref,jsonSchema.description!==void 0&&(strictSchema.description=jsonSchema.description),strictSchema;let enumValues=jsonSchema.
enum;Array.isArray(enumValues)&&enumValues.length>0&&enumValues.every(isPrimitive)&&(strictSchema.enum=pop(jsonSchema,"enum")),jsonSchema.const!==void 0&&isPrimitive(jsonSchema.const)&&(strictSchema.const=
pop(jsonSchema,"const"));let hasLiterals="enum"in strictSchema||"const"in strictSchema,declaredType=pop(jsonSchema,"type"),type=hasLiterals?void 0:declaredType,anyOf=pop(jsonSchema,"anyOf"),oneOf=pop(
jsonSchema,"oneOf"),allOf=pop(jsonSchema,"allOf");if(pop(jsonSchema,"$schema"),Array.isArray(anyOf))strictSchema.anyOf=anyOf.map(variant=>_transformJSONSchema(variant));else if(Array.isArray(oneOf))strictSchema.
anyOf=oneOf.map(variant=>_transformJSONSchema(variant));else if(Array.isArray(allOf))strictSchema.allOf=allOf.map(entry=>_transformJSONSchema(entry));else if(!hasLiterals){if(type===void 0)throw new Error(
"JSON schema must have a type defined if anyOf/oneOf/allOf/enum/const are not used");strictSchema.type=type}let types=Array.isArray(type)?"type"in strictSchema?type:[]:[type],description=pop(jsonSchema,
"description");description!==void 0&&(strictSchema.description=description);let title=pop(jsonSchema,"title");if(title!==void 0&&(strictSchema.title=title),types.includes("object")){let properties=pop(
jsonSchema,"properties")||{};strictSchema.properties=Object.fromEntries(Object.entries(properties).map(([key,propSchema])=>[key,_transformJSONSchema(propSchema)])),pop(jsonSchema,"additionalProperties"),
strictSchema.additionalProperties=!1;let required=pop(jsonSchema,"required");required!==void 0&&(strictSchema.required=required)}if(types.includes("string")){let format=pop(jsonSchema,"format");format!==
void 0&&SUPPORTED_STRING_FORMATS.has(format)?strictSchema.format=format:format!==void 0&&(jsonSchema.format=format)}if(types.includes("array")){let items=Array.isArray(type)?void 0:pop(jsonSchema,"ite\
ms");items!==void 0&&(strictSchema.items=_transformJSONSchema(items));let minItems=pop(jsonSchema,"minItems");minItems!==void 0&&(minItems===0||minItems===1)?strictSchema.minItems=minItems:minItems!==
void 0&&(jsonSchema.minItems=minItems)}if(Object.keys(jsonSchema).length>0){let existingDescription=strictSchema.description;strictSchema.description=(existingDescription?existingDescription+`

`:"")+"{"+Object.entries(jsonSchema).map(([key,value])=>`${key}: ${JSON.stringify(value)}`).join(", ")+"}"}return strictSchema}export{transformJSONSchema};
