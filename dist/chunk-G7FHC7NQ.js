import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{createPrivateKey}from"node:crypto";import{resolve}from"node:path";import{existsSync,readdirSync,readFileSync}from"node:fs";var VERSION="0.0.0-development",pkcs1Begin="-----BEGIN RSA PRIVATE KEY-----",pkcs1End="-----END RSA PRIVATE KEY-\
----",pkcs8Begin="-----BEGIN PRIVATE KEY-----",pkcs8End="-----END PRIVATE KEY-----";function isPKCS1(privateKey){return privateKey.includes(pkcs1Begin)&&privateKey.includes(pkcs1End)}function isPKCS8(privateKey){
return privateKey.includes(pkcs8Begin)&&privateKey.includes(pkcs8End)}function getPrivateKey(options={}){let env=options.env||process.env,cwd=options.cwd||process.cwd();if(options.filepath)return readFileSync(
resolve(cwd,options.filepath),"utf-8");if(env.PRIVATE_KEY){let privateKey=env.PRIVATE_KEY;if(isBase64(privateKey)&&(privateKey=Buffer.from(privateKey,"base64").toString()),privateKey.indexOf("\\n")!==
-1&&(privateKey=privateKey.replace(/\\n/g,`
`)),isPKCS1(privateKey))return privateKey.indexOf(`
`)===-1&&(privateKey=addNewlines({privateKey,begin:pkcs1Begin,end:pkcs1End})),privateKey;if(isPKCS8(privateKey))return privateKey.indexOf(`
`)===-1&&(privateKey=addNewlines({privateKey,begin:pkcs8Begin,end:pkcs8End})),privateKey;throw new Error('[@probot/get-private-key] The contents of "env.PRIVATE_KEY" could not be validated. Please che\
ck to ensure you have copied the contents of the .pem file correctly.')}if(env.PRIVATE_KEY_PATH){let filepath=resolve(cwd,env.PRIVATE_KEY_PATH);if(existsSync(filepath))return readFileSync(filepath,"ut\
f-8");throw new Error(`[@probot/get-private-key] Private key does not exists at path: "${env.PRIVATE_KEY_PATH}". Please check to ensure that "env.PRIVATE_KEY_PATH" is correct.`)}let pemFiles=readdirSync(
cwd).filter(path=>path.endsWith(".pem"));if(pemFiles.length>1){let paths=pemFiles.join(", ");throw new Error(`[@probot/get-private-key] More than one file found: "${paths}". Set { filepath } option or\
 set one of the environment variables: PRIVATE_KEY, PRIVATE_KEY_PATH`)}else if(pemFiles[0])return getPrivateKey({filepath:pemFiles[0],cwd});return null}function isBase64(str){return Buffer.from(str,"b\
ase64").toString("base64")===str}function addNewlines({privateKey,begin,end}){let middleLength=privateKey.length-begin.length-end.length-2,middle=privateKey.substr(begin.length+1,middleLength);return`${begin}\

${middle.trim().replace(/\s+/g,`
`)}
${end}`}getPrivateKey.VERSION=VERSION;function readPrivateKey(env){if(!env.PRIVATE_KEY&&!env.PRIVATE_KEY_PATH)return null;try{return createPrivateKey(getPrivateKey({env})??"").export({type:"pkcs8",format:"pem"}).toString()}catch{return null}}export{readPrivateKey};
