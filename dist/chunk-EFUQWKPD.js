import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{printable,printableLines}from"./chunk-GCCNLABK.js";import{parseMarkdown,shortHash}from"./chunk-FRLUZFOJ.js";var FOR_A_TASK=["retry","skip","approve","answer"];function plain(markdown,aim={options:""}){return printableLines(render(parseMarkdown(markdown),aim).replaceAll("\u200B",""))}function asTyped(command,{
options,task}){let[,verb,rest=""]=/^\/orchestrate (\w+)(.*)$/.exec(command)??[];if(!verb)return command;let implied=task&&FOR_A_TASK.includes(verb)?` ${task}`:"";return`orchestrate ${verb}${options}${implied}${rest.
replace(/<(guidance|text|feedback)>/,'"$&"')}`}function render(node,aim){let inside=()=>"children"in node?node.children.map(child=>render(child,aim)):[],blocks=gap=>inside().filter(Boolean).join(gap);
switch(node.type){case"root":case"footnoteDefinition":return blocks(`

`);case"listItem":return`${typeof node.checked=="boolean"?`[${node.checked?"x":" "}] `:""}${blocks(`
`)}`;case"blockquote":return blocks(`

`).replace(/^/gm,"> ");case"list":return listOf(node,inside());case"table":return columns(node.children.map(row=>row.children.map(cell=>render(cell,aim)))).join(`
`);case"code":return node.lang==="mermaid"?"":node.value.replace(/^/gm,"    ");case"inlineCode":return`\`${asTyped(node.value,aim)}\``;case"html":return node.value==="<br>"?`
`:/<summary>(.*)<\/summary>/.exec(node.value)?.[1]?.concat(":")??"";case"text":return node.value.replace(/(?<![\w/])[\da-f]{40}\b/g,shortHash);case"break":return`
`;default:return"value"in node?node.value:inside().join("")}}function listOf({ordered,start},items){return items.map((item,index)=>{let mark=ordered?`${(start??1)+index}. `:"- ";return mark+item.replaceAll(
`
`,`
${" ".repeat(mark.length)}`)}).join(`
`)}function columns(rows){let widths=[];for(let row of rows)for(let[index,cell]of row.entries())widths[index]=Math.max(widths[index]??0,cell.length);return rows.map(row=>printable(row.map((cell,index)=>cell.
padEnd(widths[index]??0)).join("  ")).trimEnd())}export{plain,asTyped,columns};
