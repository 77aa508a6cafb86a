import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function cut(text,most,note=""){return text.length<=most?text:text.slice(0,Math.max(0,most-note.length)).replace(new RegExp("\\p{Surrogate}$","u"),"").toWellFormed()+note}function shorten(text,most){return cut(
text,most,"\u2026")}function fit(text,limit){if(text.length<=limit)return text;let gap=" [\u2026] ",half=Math.floor((limit-gap.length)/2);return`${text.slice(0,half)}${gap}${text.slice(-half)}`.toWellFormed()}
function nameSome(names,most=5){let more=names.length-most;return names.slice(0,most).join(", ")+(more>0?` and ${more} more`:"")}function bullets(items){return items.map(item=>`- ${item}`).join(`
`)}function paragraphs(...parts){return parts.filter(Boolean).join(`

`)}export{cut,shorten,fit,nameSome,bullets,paragraphs};
