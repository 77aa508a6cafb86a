import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var CLOUD_SECRETS=["AWS_SECRET_ACCESS_KEY","AWS_SESSION_TOKEN","AWS_BEARER_TOKEN_BEDROCK","AWS_CONTAINER_AUTHORIZATION_TOKEN","ANTHROPIC_FOUNDRY_API_KEY","ACTIONS_ID_TOKEN_REQUEST_TOKEN"],isKey=key=>/^[!-~]+$/.
test(key??"");function openKeyring({keys,federation},env){let trimmed={anthropic:keys.anthropic?.trim(),openai:keys.openai?.trim()},secrets=[...Object.values(trimmed),...CLOUD_SECRETS.map(name=>env[name])].
flatMap(one=>one||[]);return{keys:trimmed,federation,env,secrets,redact:text=>secrets.reduce((redacted,secret)=>redacted.replaceAll(secret,"***"),text)}}export{isKey,openKeyring};
