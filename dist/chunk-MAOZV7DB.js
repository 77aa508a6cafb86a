import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function messageOf(error){return error instanceof Error?error.message:String(error)}export{messageOf};
