import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{descendants,gfmToMarkdown,parseMarkdown,toMarkdown}from"./chunk-32PLOZXC.js";var MAX_BODY_BYTES=64e3,BREAK="\u200B";function defuse(text){return text.replace(/@(?=\w)|#(?=\d)|\bgh-(?=\d)|\/(?=(issues|pull)\/\d)|\[(?=(skip|no|ci|actions)[ -])/gi,`$&${BREAK}`).replaceAll("<!--",
`<${BREAK}!--`)}function line(text){return defuse(text.replace(/\s+/g," ").trim()).replace(/[\\`*_[\]<>&|~$]/g,"\\$&")}function prose(markdown){let root=parseMarkdown(markdown);for(let node of descendants(
root))node.type==="text"&&(node.value=defuse(node.value)),(node.type==="code"||node.type==="inlineCode")&&(node.value=hideMarkers(node.value)),"children"in node&&(node.children=node.children.flatMap(child=>tame(
child,node)));return toMarkdown(root,{bullet:"-",extensions:[gfmToMarkdown()]}).trim()}var HOLDS_BLOCKS=["root","blockquote","listItem","footnoteDefinition"];function tame(node,parent){let inside=()=>"\
children"in node?node.children.flatMap(child=>tame(child,node)):[];switch(node.type){case"html":return[{type:HOLDS_BLOCKS.includes(parent.type)?"code":"inlineCode",value:node.value}];case"image":case"\
imageReference":return[{type:"text",value:node.alt??""}];case"link":{let[label]=node.children,isBare=label?.type==="text"&&label.value===node.url,target={type:"inlineCode",value:node.url};return isBare?
[defuse(node.url)===node.url?node:target]:[...inside(),{type:"text",value:" "},target]}case"linkReference":return inside();case"definition":return[];case"code":return[{...node,lang:node.lang?.match(/^\w+$/)&&
node.lang!=="mermaid"?node.lang:null,meta:null}];default:return[node]}}function hideMarkers(text){return text.replace(/<!--(?= \/?orchestrate)/g,`<${BREAK}!--`)}function code(text){return toMarkdown({
type:"inlineCode",value:hideMarkers(text.replace(/\s+/g," "))}).trim()}function block(text,lang="text"){return toMarkdown({type:"code",lang,value:hideMarkers(text.trimEnd())}).trim()}function fold(summary,body){
return`<details><summary>${summary}</summary>

${body}

</details>`}function page(...parts){let kept=[],room=MAX_BODY_BYTES;for(let part of parts){if(!part)continue;let fitting=Buffer.byteLength(part)+2<=room?part:"_(Left out: too long to show here.)_";kept.
push(fitting),room-=Buffer.byteLength(fitting)+2}return kept.join(`

`)}function bullets(items){return items.map(item=>`- ${item}`).join(`
`)}function listed(items,most=6){let shown=items.length>most?[...items.slice(0,most-1),`${items.length-most+1} more`]:items;return new Intl.ListFormat("en-GB").format(shown)}function counted(count,noun){
return`${count} ${noun}${count===1?"":"s"}`}function shorten(text,most){return text.length<=most?text:`${text.slice(0,most-1).toWellFormed()}\u2026`}export{defuse,line,prose,code,block,fold,page,bullets,listed,counted,shorten};
