import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function keepSchemasUncompiled(){Object.assign(globalThis,{__zod_globalConfig:{jitless:!0}})}export{keepSchemasUncompiled};
