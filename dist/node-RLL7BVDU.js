import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{OwnedRoot,Root,SecureFSError,SubprocessPath,TrustedPath,insideAny,nameProblem,openUploadFile,readConfigFile,readSecretFile,readUncheckedFile,resolveTrusted,setAnchoringForTests,writeDownloadFile,
writeSecretFile}from"./chunk-J6UMASX2.js";import"./chunk-PZ5OWHCG.js";import"./chunk-GTDNBZ2D.js";import"./chunk-5EDSCTC2.js";export{OwnedRoot,Root,SecureFSError,SubprocessPath,TrustedPath,insideAny,nameProblem,openUploadFile,readConfigFile,readSecretFile,readUncheckedFile,resolveTrusted,setAnchoringForTests,writeDownloadFile,
writeSecretFile};
