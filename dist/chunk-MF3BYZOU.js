import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{setFlagsFromString}from"node:v8";import{runInNewContext}from"node:vm";var LARGE_BYTES=1e6,collect;function keepHeapSmall(){setFlagsFromString("--semi-space-growth-factor=1"),setFlagsFromString(
"--heap-growing-percent=50"),setFlagsFromString("--expose-gc")}function freeCopiesOf(bytes){bytes<LARGE_BYTES||(collect??=runInNewContext("globalThis.gc"),collect?.())}export{keepHeapSmall,freeCopiesOf};
