import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var Refusal=class extends Error{line;constructor(line,causeAndFix){super(causeAndFix),this.line=line}};function refuseTooMany(tasks){let extra=tasks[2e3];if(extra)throw new Refusal(extra.line,"The pla\
n has more than 2,000 tasks. Split it into several files.")}export{Refusal,refuseTooMany};
