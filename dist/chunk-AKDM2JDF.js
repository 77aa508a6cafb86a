import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var LastingFault=class extends Error{},RateLimited=class extends Error{until;constructor(until){super("A rate limit was reached."),this.until=until}};export{LastingFault,RateLimited};
