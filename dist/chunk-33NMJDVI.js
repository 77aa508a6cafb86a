import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var MARKUP=/\.(md|mdx|markdown|rst|adoc)$/i,CUSTOMARY=/(^|\/)(README|CHANGELOG|CHANGES|NEWS|LICEN[CS]E|NOTICE|AUTHORS|CONTRIBUTING)(\.txt)?$/,PICTURE=/(^|\/)docs?\/.*\.(png|jpe?g|gif|webp|svg)$/i,FOLDER=/(^|\/)docs?\/(.*\/)?\**$/i,
isDocumentation=path=>[MARKUP,CUSTOMARY,PICTURE,FOLDER].some(rule=>rule.test(path));export{isDocumentation};
