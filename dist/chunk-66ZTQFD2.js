import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function redact(text,secrets){return secrets.reduce((redacted,secret)=>redacted.replaceAll(secret,"***"),text)}function maskable(secrets){return secrets.filter(secret=>secret.length>3).sort((a,b)=>b.length-
a.length)}export{redact,maskable};
