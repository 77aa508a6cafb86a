import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{RunRecord}from"./chunk-2PBUEVJQ.js";import{require_shell_quote}from"./chunk-KRW3Z3M4.js";import{SHELL_FOLDER}from"./chunk-GCCNLABK.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import{__toESM}from"./chunk-5EDSCTC2.js";var import_shell_quote=__toESM(require_shell_quote(),1);function aimAt(place,record){let others=RunRecord.all(place).filter(other=>other.number!==record.number&&isOpen(other));return aimWith(place,others.length>0?record.number:null)}function aimWith({root},run){
return{options:`${!`${SHELL_FOLDER}/`.startsWith(`${root}/`)?` -C ${(0,import_shell_quote.quote)([root])}`:""}${run===null?"":` --run ${run}`}`}}function isOpen(record){return record.findRun()?.end===
null}function runNumber(given){if(!/^#?\d{1,9}$/.test(given))throw new Refusal(`\`${given}\` is not a run's number. \`orchestrate status\` lists them.`);return Number(given.replace("#",""))}function takeRunNumber(words,option,mayOpenWords){
let[first=""]=words,opensWords=!option&&mayOpenWords&&/^#?\d+$/.test(first),given=opensWords?first:option;return{number:given===void 0?null:runNumber(given),rest:words.slice(opensWords?1:0)}}function findRecord(place,number){
let record=RunRecord.all(place).find(one=>one.number===number);if(!record)throw new Refusal(`There is no run ${number} here. \`orchestrate status\` lists them.`);return record}function onlyOpen(numbers,start){
let[only,another]=numbers;if(only===void 0)throw new Refusal(`No run is open. ${start}`);if(another!==void 0)throw new Refusal(`Runs ${numbers.join(", ")} are open. Say which, as in \`--run ${only}\`.`);
return only}export{aimAt,aimWith,isOpen,runNumber,takeRunNumber,findRecord,onlyOpen};
