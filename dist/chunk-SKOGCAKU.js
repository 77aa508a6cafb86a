import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function isWorkflowPath(path){return`${path}/`.startsWith(".github/workflows/")}function guardForPath(path){return isWorkflowPath(path)?{path,reason:"It is a workflow, which only a person can push."}:
/^\.github(\/|$)/i.test(path)?{path,reason:"It is under .github/, which controls the repository."}:null}export{isWorkflowPath,guardForPath};
