import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{createHash}from"node:crypto";var MASK="***";function redact(text,secrets){return secrets.reduce((redacted,secret)=>redacted.replaceAll(secret,MASK),text)}function maskable(secrets){return secrets.
filter(secret=>secret.length>MASK.length).sort((a,b)=>b.length-a.length)}function fit(text,limit){if(text.length<=limit)return text;let gap=" [\u2026] ",half=Math.floor((limit-gap.length)/2);return`${text.
slice(0,half)}${gap}${text.slice(-half)}`.toWellFormed()}function nameSome(names,most=5){let more=names.length-most;return names.slice(0,most).join(", ")+(more>0?` and ${more} more`:"")}var hashOf=value=>createHash(
"sha256").update(JSON.stringify(value)).digest("hex");export{redact,maskable,fit,nameSome,hashOf};
