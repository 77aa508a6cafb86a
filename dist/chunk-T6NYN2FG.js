import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var Refusal=class extends Error{};function accepted(reading){if("problem"in reading)throw new Refusal(reading.problem);return reading}export{Refusal,accepted};
