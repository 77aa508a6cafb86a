import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{OwnedRoot,Root,SecureFSError,SubprocessPath,TrustedPath,insideAny,nameProblem,openUploadFile,readConfigFile,readSecretFile,readUncheckedFile,resolveTrusted,setAnchoringForTests,writeDownloadFile,
writeSecretFile}from"./chunk-NFVECMFH.js";import"./chunk-GTDNBZ2D.js";import"./chunk-PZ5OWHCG.js";import"./chunk-EODZYRHK.js";export{OwnedRoot,Root,SecureFSError,SubprocessPath,TrustedPath,insideAny,nameProblem,openUploadFile,readConfigFile,readSecretFile,readUncheckedFile,resolveTrusted,setAnchoringForTests,writeDownloadFile,
writeSecretFile};
