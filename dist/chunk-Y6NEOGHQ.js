import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{PATTERNS}from"./chunk-ECWLIK5L.js";var START_LABEL_PREFIX="orchestrate:",MAX_BUDGET_USD=1e4,MAX_MINUTES=1e5,ALL_PATTERNS=[...PATTERNS,"auto"],RESERVED_WORDS=["status","retry","skip","approve","answer","replan","continue","pause","cance\
l","help","report","assign","waive","register","lessons","forget","loop","custom",...ALL_PATTERNS],PLAIN_START={name:"start",flow:null,roles:null,pattern:null,plan:null,yes:!1,text:"",budgetUsd:null,minutes:null,
base:null,project:null,loop:null};export{START_LABEL_PREFIX,MAX_BUDGET_USD,MAX_MINUTES,ALL_PATTERNS,RESERVED_WORDS,PLAIN_START};
