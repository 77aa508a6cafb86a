import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var NEVER_CONNECTED=/^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/,usuallyPasses=status=>status>=500||[408,409,429].includes(status),asError=thrown=>thrown instanceof
Error?thrown:new Error(String(thrown));function causesOf(error){return[error,...error.cause instanceof Error?causesOf(error.cause):[]]}function neverConnected(error){return causesOf(error).some(cause=>"\
code"in cause&&NEVER_CONNECTED.test(String(cause.code)))}function retryAfterMs(headers){let value=headers?.get("retry-after");if(!value)return null;let ms=Number.isNaN(Number(value))?Date.parse(value)-
Date.now():Number(value)*1e3;return Number.isNaN(ms)?null:Math.max(0,ms)}export{usuallyPasses,asError,causesOf,neverConnected,retryAfterMs};
