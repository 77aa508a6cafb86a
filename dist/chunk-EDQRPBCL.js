import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var WORKSPACE="/workspace",SandboxUnavailable=class extends Error{};export{WORKSPACE,SandboxUnavailable};
