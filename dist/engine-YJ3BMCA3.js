import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{headingOf,reserveRequest,worstCase}from"./chunk-3YO53D7V.js";import{narrate,withPrograms}from"./chunk-WGYHDV6I.js";import{billedTokens,promptTokens,tokensOf}from"./chunk-PLWU22B3.js";
import{diagnose,openAccount,wasFree}from"./chunk-52UUPPN6.js";import{MAY_EDIT,listenForFirstWords}from"./chunk-QVPR6ZDC.js";import{asError}from"./chunk-5BMYCJ55.js";import"./chunk-VWHA4AR2.js";
import"./chunk-WYY47DV2.js";import{COMMAND_MINUTES,MAX_RESULT_BYTES,MAY_NOT_EDIT,argumentSchema,bounded,checked,failure,success}from"./chunk-WPBOORHI.js";import"./chunk-DCOVQZEV.js";
import{OUT_OF_TIME,abortAt,isNear,stopped}from"./chunk-MLWV4IUH.js";import"./chunk-L7UH5V4J.js";import"./chunk-HEXDQV6N.js";import{transformJSONSchema}from"./chunk-WUHEJOOW.js";
import"./chunk-3XE5WT2T.js";import"./chunk-PZ5OWHCG.js";import"./chunk-YELRA2LB.js";import{writes}from"./chunk-S6KN5KHQ.js";import{NO_TOKENS}from"./chunk-XLH4AJTV.js";import{
_enum,boolean,discriminatedUnion,int,literal,object,prettifyError,string,toJSONSchema,tuple}from"./chunk-R7LAYHVP.js";import"./chunk-5EDSCTC2.js";var inputSchema=object({command:argumentSchema.optional(),restart:boolean().optional()});function bashTool(shell){return{name:"bash",definition:"bash",run:checked(inputSchema,async({command,restart})=>{
if(command===void 0)return restart?success("Every command already starts in a fresh shell."):failure("Give a command.");let{output,exitCode,timedOut}=await shell({script:command,timeoutSeconds:COMMAND_MINUTES*
60,maxOutputBytes:MAX_RESULT_BYTES});if(exitCode===0)return success(output.trim()?output:"(no output)");let ending=timedOut?"Timed out and was killed. Run less at once, and nothing that waits for inpu\
t or never ends.":`Exit status ${exitCode??"unknown: it was killed"}`;return failure(`${output}
[${ending}]`.trimStart())})}}var MAX_EDITED_BYTES=8*1024*1024,REGULAR_FILE='[ -f "$FILE" ] || { echo "There is no file at $FILE"; exit 1; }',SHOW=`
if [ -d "$FILE" ]; then
  find -H "$FILE" -mindepth 1 -maxdepth 2 \\( -name .git -o -name node_modules \\) -prune -o -print | sort
  exit
fi
${REGULAR_FILE}
set -o pipefail
cat -n "$FILE" | sed -n "$LINE_RANGE"p`,READ=`
${REGULAR_FILE}
[ "$(wc -c < "$FILE")" -le ${MAX_EDITED_BYTES} ] || { echo "$FILE is too large for this tool. Use bash."; exit 1; }
base64 < "$FILE"`,WRITE=`
if [ -e "$FILE" ]; then ${REGULAR_FILE}; fi
mkdir -p "$(dirname "$FILE")" && cat > "$FILE"`;function sandboxedFile(shell,path3){let FILE=path3.startsWith("/")?path3:`./${path3}`;async function run2(script,extra){let{exitCode,output}=await shell(
{script,timeoutSeconds:60,maxOutputBytes:MAX_RESULT_BYTES,...extra,env:{...extra.env,FILE}});return exitCode===0?success(output):failure(output.trim()||`${path3} could not be reached in time.`)}return{
show:(first,last)=>run2(SHOW,{env:{LINE_RANGE:`${first},${last===-1?"$":last}`}}),async read(){let result=await run2(READ,{maxOutputBytes:2*MAX_EDITED_BYTES});return result.isError?result:Buffer.from(
result.text,"base64")},write:content=>run2(WRITE,{stdin:content})}}var path=argumentSchema.max(4096),inputSchema2=discriminatedUnion("command",[object({command:literal("view"),path,view_range:tuple([int().min(1),int().min(-1)]).nullish()}),object({command:literal("cr\
eate"),path,file_text:string()}),object({command:literal("str_replace"),path,old_str:string().min(1),new_str:string().nullish()}),object({command:literal("insert"),path,insert_line:int().min(0),insert_text:string()})]);
function editorTool(shell,mayEdit){return{name:"str_replace_based_edit_tool",definition:"editor",run:checked(inputSchema2,async input=>{if(input.command!=="view"&&!mayEdit)return MAY_NOT_EDIT;let file=sandboxedFile(
shell,input.path);switch(input.command){case"view":return view(file,input.view_range??[1,-1]);case"create":return create(file,input.file_text);case"str_replace":return edit(file,content=>replaceOnce(content,
input.old_str,input.new_str??""));case"insert":return edit(file,content=>insertAfter(content,input.insert_line,input.insert_text))}})}}async function view(file,[first,last]){let shown=await file.show(
first,last);return shown.text.includes("\0")?failure("This is a binary file."):{...shown,text:shown.text.replaceAll(`\r
`,`
`)||"(nothing there)"}}async function create(file,text){let old=await file.read();return save(file,encode(text,Buffer.isBuffer(old)&&usesCrlf(old)))}async function edit(file,change){let content=await file.
read(),changed=Buffer.isBuffer(content)?change(content):content;return Buffer.isBuffer(changed)?save(file,changed):changed}async function save(file,content){let written=await file.write(content);return written.
isError?written:success("Saved.")}function replaceOnce(content,oldText,newText){let usual=usesCrlf(content);for(let crlf of[usual,!usual]){let old=encode(oldText,crlf),at=content.indexOf(old);if(at!==
-1){if(content.includes(old,at+1))return failure("old_str occurs more than once. Add lines around it.");if(!(!crlf&&old[0]===LF&&content[at-1]===CR))return Buffer.concat([content.subarray(0,at),encode(
newText,crlf),content.subarray(at+old.length)])}}return failure("old_str is not in the file. View the file and copy the text exactly, with its whitespace.")}function insertAfter(content,line,text){let at=0;
for(let passed=0;passed<line;passed++){if(at===content.length)return failure(`insert_line must be from 0 to ${passed}.`);at=content.indexOf(LF,at)+1||content.length}let lines=`${at>0&&content[at-1]!==
LF?`
`:""}${text}${text.endsWith(`
`)?"":`
`}`;return Buffer.concat([content.subarray(0,at),encode(lines,usesCrlf(content)),content.subarray(at)])}var LF=10,CR=13,usesCrlf=content=>content[content.indexOf(LF)-1]===CR,encode=(text,crlf)=>Buffer.
from(crlf?text.replace(/\r?\n/g,`\r
`):text);import{createHash}from"node:crypto";var TIMINGS=/\b\d+(?:(?:[.:]\d+)+| ?m?s\b)/g;function countRepeats(){let seen=new Set,sinceProgress=new Map;return(call,result)=>{let key=createHash("sha256").update(
JSON.stringify(call)).update(result.replace(TIMINGS,"")).digest("hex");seen.has(key)||sinceProgress.clear(),seen.add(key);let count=(sinceProgress.get(key)??0)+1;return sinceProgress.set(key,count),count}}import{createRequire}from"node:module";import{extname}from"node:path";var words=text=>text.trim().split(/\s+/),SCRIPT={definitions:words(`
    function_declaration generator_function_declaration function_signature class_declaration abstract_class_declaration
    method_definition method_signature abstract_method_signature field_definition public_field_definition
    interface_declaration property_signature type_alias_declaration enum_declaration internal_module
    pair assignment_expression`),variables:["variable_declarator"],closures:words(`
    function_declaration generator_function_declaration function_expression generator_function arrow_function
    method_definition for_statement`),wrappers:words("export_statement ambient_declaration lexical_declaration variable_declaration expression_statement")},PYTHON={definitions:words("function_definiti\
on class_definition type_alias_statement"),variables:["assignment"],closures:["function_definition"],wrappers:words("decorated_definition expression_statement")},GO={definitions:words("function_declar\
ation method_declaration type_spec type_alias method_elem field_declaration"),variables:words("const_spec var_spec"),closures:words("function_declaration method_declaration func_literal"),wrappers:words(
"type_declaration const_declaration var_declaration var_spec_list")},RUST={definitions:words(`
    function_item function_signature_item struct_item union_item enum_item enum_variant field_declaration trait_item
    impl_item type_item associated_type const_item static_item mod_item macro_definition`),variables:[],closures:[],wrappers:[]},JAVA={definitions:words(`
    class_declaration interface_declaration enum_declaration enum_constant record_declaration method_declaration
    constructor_declaration compact_constructor_declaration annotation_type_declaration
    annotation_type_element_declaration`),variables:["variable_declarator"],closures:words("block constructor_body formal_parameters"),wrappers:words("field_declaration constant_declaration")},LANGUAGES=[
{grammar:"typescript",syntax:SCRIPT,extensions:[".ts",".mts",".cts"]},{grammar:"tsx",syntax:SCRIPT,extensions:[".tsx"]},{grammar:"javascript",syntax:SCRIPT,extensions:[".js",".mjs",".cjs",".jsx"]},{grammar:"\
python",syntax:PYTHON,extensions:[".py",".pyi"]},{grammar:"go",syntax:GO,extensions:[".go"]},{grammar:"rust",syntax:RUST,extensions:[".rs"]},{grammar:"java",syntax:JAVA,extensions:[".java"]}];function languageOf(path3){
return LANGUAGES.find(({extensions})=>extensions.includes(extname(path3)))}var PARSER_WASM="#wasm/web-tree-sitter.wasm",grammarWasm=({grammar})=>`#wasm/tree-sitter-${grammar}.wasm`;var MAX_PARSE_MS=2e4,Refusal=class extends Error{},{resolve}=createRequire(import.meta.url),runtime,parsers=new Map;async function loadParser(language){runtime??=import("./web-tree-sitter-AOTQDVG2.js").then(
async loaded=>(await loaded.Parser.init({locateFile:()=>resolve(PARSER_WASM)}),loaded));let{Parser,Language}=await runtime;return new Parser().setLanguage(await Language.load(resolve(grammarWasm(language))))}
async function withTree({path:path3,language,text},read){let loading=parsers.get(language.grammar)??loadParser(language);parsers.set(language.grammar,loading);let parser=await loading,giveUpAt=performance.
now()+MAX_PARSE_MS,tree=parser.parse(text,null,{progressCallback:()=>performance.now()>giveUpAt});if(!tree)throw parser.reset(),new Refusal(`${path3} takes too long to parse.`);try{return read(tree.rootNode)}finally{
tree.delete()}}var holds=(outer,inner)=>outer.startIndex<=inner.startIndex&&inner.endIndex<=outer.endIndex;function lineStart(text,index){let start=index===0?0:text.lastIndexOf(`
`,index-1)+1;return start===0&&text.startsWith("\uFEFF")?1:start}var leadUpTo=(text,index)=>text.slice(lineStart(text,index),index),indentOf=line=>/^[ \t]*/.exec(line)?.[0]??"",EXCERPT={before:80,after:120};
function excerpt(text,index){let before=text.slice(Math.max(0,index-EXCERPT.before),index),[after]=text.slice(index,index+EXCERPT.after).split(`
`,1);return`${before.slice(before.lastIndexOf(`
`)+1)}${after}`.trim()}var FUNCTIONS=["arrow_function","function_expression","generator_function","class"],assignedTo=node=>node.childForFieldName("value")??node.childForFieldName("right"),holdsFunction=node=>FUNCTIONS.includes(
assignedTo(node)?.type??""),isOnlyScope=({node})=>node.type==="impl_item";function definitionsIn(root,syntax){let found=[],open=[];for(let node of root.descendantsOfType([...syntax.definitions,...syntax.
variables,...syntax.closures])){let outer=open.at(-1);for(;outer&&!holds(outer.node,node);outer=open.at(-1))open.pop();let{path:path3=[],depth=0,local=!1}=outer??{},isVariable=syntax.variables.includes(
node.type),names=(isVariable?!local||holdsFunction(node):syntax.definitions.includes(node.type))?namesOf(node):[],shared=names.length>1||isVariable&&assignedTo(node)?.type==="assignment",own=names.map(
name=>({node,name,path:[...path3,...ownerOf(node),name.text],depth,shared}));found.push(...own),open.push({node,path:own[0]?.path??path3,depth:depth+Math.min(own.length,1),local:local||syntax.closures.
includes(node.type)})}return found}function matching(definitions,wanted){let matches=[];for(let one of definitions){if(isOnlyScope(one)||one.path.slice(-wanted.length).join(".")!==wanted.join("."))continue;
let last=matches.at(-1);(!last||!holds(last.node,one.node))&&matches.push(one)}return matches}function namesOf(node){return nameCandidates(node).filter(name=>name?.type.endsWith("identifier")===!0)}function nameCandidates(node){
let field=name=>node.childForFieldName(name);switch(node.type){case"impl_item":return[typeName(field("type"))];case"field_definition":return[field("property")];case"pair":return holdsFunction(node)?[field(
"key")]:[];case"property_signature":return node.parent?.type==="interface_body"?[field("name")]:[];case"assignment_expression":return holdsFunction(node)&&node.parent?.parent?.type==="program"?[field(
"left")?.childForFieldName("property")]:[];case"assignment":return node.parent?.type==="expression_statement"?[field("left")]:[];case"type_alias_statement":return[field("left")?.descendantsOfType("ide\
ntifier")[0]];default:return node.childrenForFieldName("name")}}function ownerOf(node){if(node.type==="assignment_expression")return(node.childForFieldName("left")?.childForFieldName("object")?.text.split(
".")??[]).filter(part=>!["module","exports","prototype"].includes(part));let receiver=typeName(node.childForFieldName("receiver"));return receiver?[receiver.text]:[]}function typeName(type){return type?.
descendantsOfType("type_identifier")[0]}var LISTED=["variable_declarator","type_spec","type_alias","const_spec","var_spec"],MARKERS=["decorator","attribute_item"],HEADER=/^(#!|\/[/*]!|\/\/\/ *<reference|#.*coding[:=])|copyright|SPDX-|@license|@file|@ts-(no)?check/i,
isComment=node=>node.type.endsWith("comment");function statementOf(node,source){let{parent}=node;return!parent||!source.language.syntax.wrappers.includes(parent.type)||parent.namedChildren.filter(({type})=>LISTED.
includes(type)).length>1?node:statementOf(parent,source)}function extentOf(node,source){let statement=statementOf(node,source),first=statement;for(let before=previous(first);before;before=previous(before))
if(MARKERS.includes(before.type))first=before;else if(isComment(before))documents(before,first,source.text)&&(first=before);else break;return{startIndex:first.startIndex,endIndex:statement.endIndex}}function previous(node){
return node.previousSibling??(node.parent?.type==="block"?node.parent.previousSibling:null)}function documents(comment,next,text){let gap=text.slice(comment.startIndex+comment.text.trimEnd().length,next.
startIndex);return gap.trim()===""&&gap.split(`
`).length<=2&&leadUpTo(text,comment.startIndex).trim()===""&&!HEADER.test(comment.text)}function apply(source,edit2){let{text}=source,inserted=text[text.indexOf(`
`)-1]==="\r"?edit2.text.replaceAll(`
`,`\r
`):edit2.text;return{edited:{...source,text:text.slice(0,edit2.startIndex)+inserted+text.slice(edit2.endIndex)},span:{startIndex:edit2.startIndex,endIndex:edit2.startIndex+inserted.length}}}async function applyIfSound(source,edit2){
let{edited,span}=apply(source,edit2),errorsIn=file=>withTree(file,root=>[...unparsed(root),...file.language.grammar==="python"?misindented(root):[]].map(node=>({at:node.startIndex,line:node.startPosition.
row+1}))),before=await errorsIn(source),after=await errorsIn(edited),added=after.find(({at})=>span.startIndex<=at&&at<span.endIndex)??(after.length>before.length?after.find(({at})=>at>=span.startIndex)??
after[0]:void 0);if(added)throw new Refusal(`That would leave a syntax error at line ${added.line}: ${excerpt(edited.text,added.at)}`);return edited.text}function unparsed(root){let errors=[],pending=root.
hasError?[root]:[];for(let node=pending.pop();node;node=pending.pop()){let faulty=node.children.filter(child=>child.hasError||child.isMissing);(node.isError||faulty.length===0)&&errors.push(node);for(let child of faulty.
reverse())pending.push(child)}return errors}function misindented(root){return root.descendantsOfType("block").flatMap(block=>{let statements=block.namedChildren.filter(node=>!isComment(node)),[first]=statements;
if(!first)return[block];let opensLine=(node,index)=>node.startPosition.row!==statements[index-1]?.endPosition.row;return statements.filter(opensLine).filter(node=>node.startPosition.column!==first.startPosition.
column)})}var STRINGS=["string","template_string","string_literal","raw_string_literal"];function bodyOf(node,name,{text,language}){let block=(holdsFunction(node)?assignedTo(node):node)?.childForFieldName("body")??
membersOf(node),outer=indentOf(leadUpTo(text,name.startIndex)),firstInside=block?.namedChildren.find(one=>leadUpTo(text,one.startIndex).trim()===""),step=/^([ \t]+)[^\s*]/m.exec(text)?.[1]??(language.
grammar==="go"?"	":"    "),found=firstInside?leadUpTo(text,firstInside.startIndex):"",inner=found.length>outer.length?found:outer+step,common={outer,inner,owner:{type:node.type,name:name.text}};if(block&&
language.grammar==="python"){let colon=node.children.find(({type})=>type===":"),remark=colon?.nextSibling,head=remark&&isComment(remark)&&remark.startPosition.row===colon.endPosition.row?remark:colon;
return head?{...common,kind:"block",startIndex:visibleEnd(head),endIndex:visibleEnd(block)}:null}let opening=block?.type==="object"?null:block?.children.find(({type})=>type==="{");if(block&&opening)return{
...common,kind:"braces",startIndex:opening.endIndex,endIndex:block.endIndex-1};let value=block??assignedTo(node)??(node.type.startsWith("type_")?node.childForFieldName("type"):null);return value&&{...common,
kind:"value",startIndex:value.startIndex,endIndex:value.endIndex}}function membersOf(node){if(node.type==="macro_definition")return node;let type=node.type==="type_spec"?node.childForFieldName("type"):
null;return type?.type==="struct_type"?type.lastNamedChild:type?.type==="interface_type"?type:null}var visibleEnd=node=>node.startIndex+node.text.trimEnd().length;async function replacementOf(body,code,source){
let given=code.trimEnd().split(/\r?\n/),lines=given.slice(Math.max(0,given.findIndex(line=>line.trim())));if(!code.trim()&&body.kind!=="braces")throw new Refusal("The body cannot be empty.");let moved=shift(
lines,body),frame=chosen=>({...body,text:framed(chosen.join(`
`),body)}),{edited,span}=apply(source,frame(moved)),firstRow=source.text.slice(0,body.startIndex).split(`
`).length-(body.kind==="value"?1:0),quoted=await withTree(edited,root=>(refuseMisfit(root,edited,span,body),rowsInStrings(root,span)));return frame(moved.map((line,index)=>quoted.has(firstRow+index)?lines[index]??
line:line))}function shift(lines,{kind,outer,inner}){let gauge=(kind==="value"?lines.at(-1):lines[0])??"",isBracketed=/[([{]$/.test(lines[0]??"")&&/^\s*[)\]}]/.test(gauge);if(kind==="value"&&!isBracketed)
return lines;let from=indentOf(gauge),to=kind==="value"?outer:inner;return lines.map(line=>line.trim()&&line.startsWith(from)?to+line.slice(from.length):line)}function framed(code,{kind,outer}){return kind===
"value"?code.trimStart():kind==="block"?`
${code}`:code&&`
${code}
${outer}`}function refuseMisfit(root,{language,text},span,{owner}){let namesakes=definitionsIn(root,{...language.syntax,closures:[]}).filter(({node,name})=>node.type===owner.type&&name.text===owner.name),
endsBody=node=>/^[\s;]*$/.test(text.slice(node.endIndex,span.endIndex));if(namesakes.some(({node,name})=>holds(span,name)&&endsBody(node)))throw new Refusal("Give the body alone, without the signature\
. To change that, use the editor.");if(!root.hasError&&!namesakes.some(({node})=>holds(node,span)))throw new Refusal(`Part of that would lie outside ${owner.name}. Check its brackets and indentation.`)}
function rowsInStrings(root,span){let rows=new Set;for(let node of root.descendantsOfType(STRINGS)){if(!node.isNamed||!holds(span,node))continue;if(!(node.type==="string"&&node.parent?.type==="express\
ion_statement"))for(let row=node.startPosition.row+1;row<=node.endPosition.row;row++)rows.add(row)}return rows}import{isUtf8}from"node:buffer";function referencesIn(source,name){let{path:path3,language,text}=source;return withTree(source,root=>{let definitions=definitionsIn(root,language.syntax).filter(one=>!isOnlyScope(one)),defined=new Set(
definitions.map(one=>one.name.startIndex)),found=[],line=1,lineEnd=text.indexOf(`
`);for(let startIndex=text.indexOf(name);startIndex!==-1;startIndex=text.indexOf(name,startIndex+1)){let span={startIndex,endIndex:startIndex+name.length},node=root.descendantForIndex(span.startIndex,
span.endIndex);if(!(!node||defined.has(startIndex)||!isUse(node,span,text))){for(;lineEnd!==-1&&lineEnd<startIndex;line++)lineEnd=text.indexOf(`
`,lineEnd+1);found.push({...span,shown:`${path3}:${line}: ${excerpt(text,startIndex)}`})}}return found})}function isUse(node,{startIndex,endIndex},text){return node.type==="string_content"?text[startIndex-
1]==="{"&&"}:".includes(text[endIndex]??"")&&node.parent?.parent?.type==="token_tree":node.startIndex!==startIndex||node.endIndex!==endIndex?!1:node.type.includes("identifier")||node.parent?.type==="t\
oken_tree"}var MAX_FILE_BYTES=2*1024*1024,MAX_PARSED={files:1e3,bytes:12*1024*1024},MAX_LISTING_BYTES=16*1024*1024,LIST=`
set -eo pipefail
if [ ! -e .git ]; then git init -q --bare "$TMPDIR/git"; export GIT_DIR="$TMPDIR/git" GIT_WORK_TREE=.; fi
hits="$TMPDIR/hits"
git --literal-pathspecs ls-files -z --cached --others --exclude-standard -- "$UNDER" | sort -zu > "$hits"
while read -r word; do
  xargs -0r sh -c 'grep --null -lawFs -d skip -D skip -e "$0" -- "$@"; [ $? -le 2 ]' "$word" < "$hits" > "$hits.next"
  mv "$hits.next" "$hits"
done
if stat --printf '' . 2>/dev/null; then exec xargs -0r stat --printf '%A %s %n\\0' -- < "$hits"; fi
while IFS= read -rd '' file; do printf '%s %s\\0' "$(stat -f '%Sp %z' -- "$file")" "$file"; done < "$hits"`,READ2="set -o pipefail; xargs -0r cat -- | base64";async function search(shell,{words:words2,
under=".",syntax}){let listing=await run(shell,MAX_LISTING_BYTES,{script:LIST,stdin:words2.map(word=>`${word}
`).join(""),env:{UNDER:under,LC_ALL:"C"}}),hits={sources:[],unread:[],others:[]},chosen=[],total=0;for(let entry of listing.split("\0").slice(0,-1)){let[,type,size,path3]=/^(.)\S+ (\d+) (.+)$/s.exec(entry)??
[];if(!path3)throw new Refusal(`The search failed: ${entry.slice(0,1e3)}`);if(type==="l")continue;let language=languageOf(path3),bytes=Number(size);!language||syntax&&language.syntax!==syntax?hits.others.
push(path3):bytes>MAX_FILE_BYTES||chosen.length===MAX_PARSED.files||total+bytes>MAX_PARSED.bytes?hits.unread.push(path3):(chosen.push({path:path3,language,start:total,end:total+bytes}),total+=bytes)}if(chosen.
length===0)return hits;let stdin=chosen.map(({path:path3})=>`./${path3}\0`).join(""),content=Buffer.from(await run(shell,2*MAX_PARSED.bytes,{script:READ2,stdin}),"base64");if(content.length!==total)throw new Refusal(
"Files changed during the search. Try again.");let sources=chosen.map(({start,end,...file})=>({...file,text:content.toString("utf8",start,end)}));return{...hits,sources}}async function run(shell,maxOutputBytes,script){
let{exitCode,output,timedOut}=await shell({...script,timeoutSeconds:120,maxOutputBytes});if(exitCode!==0)throw new Refusal(`The search ${timedOut?"timed out":`failed: ${output.slice(-1e3)}`}`);if(Buffer.
byteLength(output)>maxOutputBytes)throw new Refusal("Too many files hold that name. Give a path.");return output}var MAX_NAMED=20,BY_NAME="References go by name, not by type, so namesakes are among them. Comments and strings are left out.";async function readSource(shell,path3){let language=languageOf(path3);if(!language)
throw new Refusal("This tool reads TypeScript, JavaScript, Python, Go, Rust and Java files only.");let content=await sandboxedFile(shell,path3).read();if(!Buffer.isBuffer(content))throw new Refusal(content.
text);if(content.length>MAX_FILE_BYTES)throw new Refusal(`${path3} is too large for this tool.`);return{path:path3,language,text:content.toString(),isUtf8:isUtf8(content)}}async function outline(shell,path3){
let source=await readSource(shell,path3);return(await withTree(source,root=>definitionsIn(root,source.language.syntax).map(({node,name,depth})=>{let range=`${name.startPosition.row+1}-${node.endPosition.
row+1}`;return`${"  ".repeat(depth)}${range} ${excerpt(source.text,name.startIndex).replace(/ ?[{:]$/,"")}`}))).join(`
`)||"It defines nothing."}async function locate(shell,target2,read){let{sources,unread}=await search(shell,{words:target2.name,under:target2.path}),found=[];for(let source of sources)found.push(await withTarget(
source,target2,definitions=>definitions.map(one=>read(one,source))));return{found:found.flat(),unread}}function withTarget(source,{name,line},read){return withTree(source,root=>{let all=matching(definitionsIn(
root,source.language.syntax),name);return read(line===void 0?all:all.filter(one=>lineOf(one)===line))})}async function find(shell,target2){let{found,unread}=await locate(shell,target2,(definition,source)=>{
let{startIndex,endIndex}=extentOf(definition.node,source),from=lineStart(source.text,startIndex),code=source.text.slice(source.text.slice(from,startIndex).trim()?startIndex:from,endIndex);return`${label(
definition,source)}
${code.replaceAll(`\r
`,`
`)}`});return[found.join(`

`)||notFound(target2),...unreadNote(unread)].join(`
`)}async function references(shell,{name,path:path3}){let word=name.at(-1)??"",{sources,unread,others}=await search(shell,{words:[word],under:path3}),lines=await usesIn(sources,word),unparsed2=others.
length>0?[`The name is also in files that this tool cannot parse: ${few(others)}`]:[];return[lines.join(`
`)||"No references.",`[${BY_NAME}]`,...unparsed2,...unreadNote(unread)].join(`
`)}async function usesIn(sources,word,ignores=(_source,_reference)=>!1){let found=[];for(let source of sources)found.push((await referencesIn(source,word)).filter(one=>!ignores(source,one)));return[...new Set(
found.flat().map(({shown})=>shown))]}var lineOf=({name})=>name.startPosition.row+1,label=(definition,{path:path3})=>`${path3}:${lineOf(definition)}: ${definition.path.join(".")}`,notFound=({name,path:path3,
line})=>`No definition of ${name.join(".")} was found${path3?` in ${path3}`:""}${line?` at line ${line}`:""}.`;function few(paths){let more=paths.length>MAX_NAMED?` and ${paths.length-MAX_NAMED} more`:
"";return paths.slice(0,MAX_NAMED).join(", ")+more}function unreadNote(unread){return unread.length>0?[`Too many or too large files hold the name. These were not examined: ${few(unread)}`]:[]}function removalOf(node,source){let statement=statementOf(node,source),span=withPunctuation(extentOf(node,source),statement),{parent}=statement;return parent?.type==="block"&&parent.namedChildren.filter(
one=>!isComment(one)).length===1&&source.language.grammar==="python"?{...span,text:"pass"}:{...withSpacing(span,source.text),text:""}}function withPunctuation({startIndex,endIndex},statement){let{previousSibling:before,
nextSibling:after}=statement;if(before?.type===","&&after?.type!==","&&(statement.type==="variable_declarator"||before.endPosition.row===statement.startPosition.row))return{startIndex:before.startIndex,
endIndex};let last=after?.type===","||after?.type===";"?after:statement,remark=last.nextSibling,end=remark&&isComment(remark)&&remark.startPosition.row===last.endPosition.row?remark:last;return{startIndex,
endIndex:end.startIndex+end.text.trimEnd().length}}function withSpacing({startIndex,endIndex},text){let rest=text.slice(endIndex),[restOfLine="",lineEnd]=/^[ \t]*(\r?\n|$)?/.exec(rest)??[];if(leadUpTo(
text,startIndex).trim()!==""||lineEnd===void 0){let spaces=lineEnd===void 0?restOfLine.length:0;return{startIndex,endIndex:endIndex+spaces}}let lines={startIndex:lineStart(text,startIndex),endIndex:endIndex+
restOfLine.length},earlier=text.slice(0,lines.startIndex).trimEnd(),later=text.slice(lines.endIndex).trimStart(),above=earlier?text.indexOf(`
`,earlier.length)+1:lines.startIndex,below=later?lineStart(text,text.length-later.length):text.length,isLast=later===""||/^[})]/.test(later),isFirst=earlier===""||/[{(:]$/.test(earlier);return isLast||
!isFirst&&lines.startIndex-above<below-lines.endIndex?{...lines,startIndex:above}:{...lines,endIndex:below}}async function replaceBody(shell,target2,code){let{source,shown,taken:body}=await single(shell,target2,(one,file)=>bodyOf(one.node,one.name,file));if(!body)throw new Refusal(`${shown} has no body or v\
alue.`);return await save2(shell,source,await replacementOf(body,code,source)),`Replaced the body of ${shown}`}async function remove(shell,target2){let{source,shown,taken:edit2}=await single(shell,target2,
({node},file)=>removalOf(node,file)),word=target2.name.at(-1)??"",{sources,unread,others}=await search(shell,{words:[word],syntax:source.language.syntax}),uses=await usesIn(sources,word,({path:path3},reference)=>path3===
source.path&&holds(edit2,reference));if(uses.length>0)throw new Refusal([`References to ${word} remain:`,...uses,`[${BY_NAME}]`].join(`
`));if(unread.length>0)throw new Refusal(["References may remain.",...unreadNote(unread)].join(" "));let text=await save2(shell,source,edit2),mentions=[...sources.map(({path:path3})=>path3),...others].
filter(path3=>path3!==source.path||text.includes(word));return`Deleted ${shown}${mentions.length>0?`
The name is still in the text of: ${few(mentions)}`:""}`}async function single(shell,target2,take){let{found,unread}=await locate(shell,target2,(definition,source2)=>({path:source2.path,shown:label(definition,
source2)}));if(found.length>1)throw new Refusal(["The name is ambiguous. Give the path and line of one:",...found.map(({shown})=>shown)].join(`
`));if(unread.length>0)throw new Refusal([...unreadNote(unread),"Give a path."].join(`
`));let[only]=found;if(!only)throw new Refusal(notFound(target2));let source=await readSource(shell,only.path);if(!source.isUtf8)throw new Refusal(`${source.path} is not UTF-8. Use the editor.`);let taken=await withTarget(
source,target2,([definition])=>{if(!definition)throw new Refusal(notFound(target2));if(definition.shared)throw new Refusal(`${only.shown} is defined together with other names. Use the editor.`);return take(
definition,source)});return{source,shown:only.shown,taken}}async function save2(shell,source,edit2){let text=await applyIfSound(source,edit2),written=await sandboxedFile(shell,source.path).write(Buffer.
from(text));if(written.isError)throw new Refusal(written.text);return text}var READING=["outline","find","references"],EDITING=["replace_body","delete"],NAME=/^[\p{ID_Continue}$#]+((\.|::)[\p{ID_Continue}$#]+)*$/u,path2=argumentSchema.max(4096),target={name:string().max(500).
regex(NAME,"Give a name or a path such as Class.method").transform(name=>name.split(/\.|::/)),path:path2.optional(),line:int().min(1).optional()},inputSchema3=discriminatedUnion("command",[object({command:literal(
"outline"),path:path2}),object({command:_enum(["find","references","delete"]),...target}),object({command:literal("replace_body"),...target,body:string()})]),DESCRIPTIONS={reading:"TS, JS, Python, Go,\
 Rust and Java by symbol. outline: a file. find: definitions of name (f or Class.method) with source. references: its uses, by name, not type. path (file or folder) and line narrow it.",editing:" repl\
ace_body: body is what goes inside its braces or block, or its value. delete: refuses while references remain."};function symbolsTool(shell,mayEdit){let text={type:"string"},command={enum:mayEdit?[...READING,
...EDITING]:READING};return{name:"symbols",definition:{description:DESCRIPTIONS.reading+(mayEdit?DESCRIPTIONS.editing:""),schema:{type:"object",properties:{command,name:text,path:text,line:{type:"inte\
ger"},...mayEdit&&{body:text}},required:["command"],additionalProperties:!1}},run:checked(inputSchema3,async input=>{let edits=EDITING.some(one=>one===input.command);if(edits&&!mayEdit)return MAY_NOT_EDIT;
try{return success(bounded(await perform(shell,input)))}catch(error){if(!(error instanceof Refusal))throw error;return failure(bounded(`${edits?"Nothing was changed. ":""}${error.message}`))}})}}function perform(shell,input){
switch(input.command){case"outline":return outline(shell,input.path);case"find":return find(shell,input);case"references":return references(shell,input);case"replace_body":return replaceBody(shell,input,
input.body);case"delete":return remove(shell,input)}}var REPORT_TOOL="report",REPORT_TRIES=3,MAX_PROBLEM_CHARACTERS=4e3,MAX_SERVER_ERROR_BYTES=1200,REPEATS={warn:3,fail:5};async function openToolbox(assignment,options){let{report}=assignment,offer=reportOffer(
report.schema),servers=await startServers(assignment,options);if("stop"in servers)return servers;let tools=new Map([...ownTools(assignment,options),...servers.tools].map(tool=>[tool.name,tool])),repeats=countRepeats(),
refusedReports=0;function handIn(input){let parsed=report.schema.safeParse(input),problems=parsed.success?report.problems?.(parsed.data)??[]:[prettifyError(parsed.error)];if(parsed.success&&problems.length===
0)return{...success("Received."),ending:{kind:"reported",report:parsed.data}};let list=problems.join(`
`).slice(0,MAX_PROBLEM_CHARACTERS),result=failure(`${list}
Mend this and call report again, with the whole report.`);return++refusedReports<REPORT_TRIES?result:{...result,ending:{kind:"failed",reason:`No valid report in ${REPORT_TRIES} tries: ${list}`}}}return{
offers:[...tools.values(),offer],notes:[notesOn(assignment,options.sandbox.inside(assignment).dir),...servers.notes],close:servers.close,async call(name,input){if(name===REPORT_TOOL)return handIn(input);
let result=await tools.get(name)?.run(input)??failure(`There is no tool named ${name}.`),count=repeats([name,input],result.text);if(count<REPEATS.warn)return result;let circles=`the same ${name} call ${count}\
 times with the same result`;return count>=REPEATS.fail?{...result,ending:{kind:"failed",reason:`The agent made ${circles}.`}}:{...result,text:`${result.text}
[You have made ${circles}. Try another way, or report.]`}}}}var secondsUntil=deadline=>Math.max(1,Math.ceil((deadline-Date.now())/1e3));function ownTools(assignment,{sandbox,deadline}){let{dir,home,visible,
role,readOnly}=assignment,shell=command=>{let timeoutSeconds=Math.min(command.timeoutSeconds,secondsUntil(deadline));return sandbox.run({...command,script:withPrograms(command.script,assignment),timeoutSeconds,
dir,home,visible,readOnly})};return[...role.tools.includes("shell")?[bashTool(shell)]:[],...role.tools.includes("read")||writes(role)?[editorTool(shell,writes(role))]:[],...role.tools.includes("symbol\
s")?[symbolsTool(shell,writes(role))]:[]]}async function startServers({dir,home,visible,role,readOnly},{sandbox,deadline,mcp}){if(mcp.length===0||!role.tools.includes("mcp"))return{tools:[],notes:[],close:async()=>{}};
let{openServers}=await import("./servers-PTKPWXMO.js"),mayEdit=writes(role)&&!readOnly,place={dir,home,visible,readOnly:!mayEdit,maxOutputBytes:MAX_SERVER_ERROR_BYTES};return openServers(mcp,{start:({
run:run2,env})=>sandbox.start({...place,script:run2,env,timeoutSeconds:secondsUntil(deadline)}),mayEdit,deadline})}function reportOffer(report){let schema={...transformJSONSchema(toJSONSchema(report,{
io:"input"})),type:"object"};return{name:REPORT_TOOL,definition:{description:"Hand in your result. This ends your work.",schema}}}function notesOn({role,readOnly},dir){return[`The repository is at ${dir}${readOnly?
", read-only":""}.`,!writes(role)&&"Your role cannot edit files.",role.tools.includes("shell")&&`Each bash command is a fresh process that starts there and is killed after ${COMMAND_MINUTES} minutes: \
no cd, variable, background process or file in $TMPDIR carries over.`,"Long output is cut in the middle. End by calling report."].filter(Boolean).join(" ")}var BREAKPOINT={cache_control:{type:"ephemeral"}},COMPACTION_BETA="compact-2026-09-04",COMPACT_AFTER_TOKENS=12e4,SUMMARY_INSTRUCTIONS="Summarize this work so that you can go on from the summary alone:\
 files changed and why, what you learned about the code, commands that work, what failed, and what is left. The assignment will be given again. Call no tool.",UNSEEN_TOKENS={request:3e3,turn:200},MOST_PICTURE_TOKENS=5e3;
function mostTokens(value){let count=0,json=JSON.stringify(value,(_key,part)=>{let isPicture=part?.type==="image"&&part.source?.type==="base64";return isPicture&&count++,isPicture?null:part});return Buffer.
byteLength(json)+count*MOST_PICTURE_TOKENS}var pictureBlocks=({caption,base64})=>[textBlock(caption),{type:"image",source:{type:"base64",media_type:"image/jpeg",data:base64}}],textBlock=text=>({type:"\
text",text:text.toWellFormed()}),Conversation=class{#fixed;#opening;#turns=[];#counted=null;#compactAt=null;constructor({role,task,topic,attempt,context,prompt,pictures=[]},{offers,notes}){let system=[
role.prompt,...notes,context].filter(part=>part.trim()).join(`

`);this.#fixed={tools:offers.map(toolDefinition),system:[{...textBlock(system),...BREAKPOINT}],output_config:{effort:role.effort}},this.#opening=[textBlock(`${headingOf({role,task,topic,attempt})}

${prompt}`),...pictures.flatMap(pictureBlocks)],this.tell(this.#opening)}tell(content){this.#turns.push({role:"user",content})}keep(reply){let content=reply.content.filter(block=>block.type!=="text"||
block.text.trim());content.length>0&&this.#turns.push({role:"assistant",content});let tokens=tokensOf(reply.usage);this.#counted={turns:this.#turns.length,tokens:promptTokens(tokens)+tokens.output},this.#compactAt??=
promptTokens(tokens)+COMPACT_AFTER_TOKENS}request(){let compacted=this.#turns[0]?.role==="assistant",params={...this.#fixed,messages:this.#marked(),...compacted&&{betas:[COMPACTION_BETA]}},mostPromptTokens=this.#counted?
this.#counted.tokens+mostTokens(this.#turns.slice(this.#counted.turns))+UNSEEN_TOKENS.turn:mostTokens(params)+UNSEEN_TOKENS.request;return{params,mostPromptTokens}}get canCompact(){return this.#counted!==
null&&this.#turns.at(-1)?.role==="user"}get isLong(){return(this.#counted?.tokens??0)>(this.#compactAt??1/0)}compactionRequest(){let{params,mostPromptTokens}=this.request(),compaction={type:"summarize",
instructions:SUMMARY_INSTRUCTIONS};return{params:{...params,compaction,betas:[COMPACTION_BETA]},mostPromptTokens:mostPromptTokens+mostTokens(compaction)+UNSEEN_TOKENS.request}}restartFrom(summary){this.#turns=
[{role:"assistant",content:summary.content}],this.tell([...this.#opening,textBlock("Go on from where the summary leaves off.")]),this.#counted=null,this.#compactAt=null}postponeCompaction(){this.#compactAt=
null}#marked(){let marked=this.#turns.filter(turn=>turn.role==="user").slice(-2);return this.#turns.map(turn=>{if(turn.role!=="user"||!marked.includes(turn))return turn;let last=turn.content.at(-1);return{
...turn,content:turn.content.map(block=>block===last?{...block,...BREAKPOINT}:block)}})}};function toolDefinition({name,definition}){return definition==="bash"?{type:"bash_20250124",name:"bash"}:definition===
"editor"?{type:"text_editor_20250728",name:"str_replace_based_edit_tool"}:{name,description:definition.description.toWellFormed(),input_schema:definition.schema}}var MAX_TURNS=200,WARN_TURNS_LEFT=10,MAX_NUDGES=2,MAX_CUTS=2,USUAL_ROOM={least:2e3,wanted:32e3},MOST_ROOM=64e3,SUMMARY_ROOM={least:8e3,wanted:16e3},NUDGE="Nobody reads this reply. Go on with the work,\
 or call report if it is done or cannot be done.",CUT="Your reply was too long and was dropped; none of its calls ran. Take smaller steps.",LAST_TURNS=`You have ${WARN_TURNS_LEFT} turns left. Finish w\
hat you can and call report.`,viewSchema=object({name:literal("str_replace_based_edit_tool"),input:object({command:literal("view")})}),failed=reason=>({kind:"failed",reason});async function converse(work){
let{conversation,service,log}=work,overhear=listenForFirstWords(work.onFirstWords),room=USUAL_ROOM,cuts=0,nudges=0,overflowed=!1;for(let turnsLeft=MAX_TURNS;turnsLeft>0;turnsLeft--){if(overflowed||conversation.
isLong){let outcome=await compact(work);if(typeof outcome=="object")return outcome;if(overflowed&&!outcome)return failed("The work does not fit in the model's context window.")}turnsLeft===WARN_TURNS_LEFT&&
conversation.tell([textBlock(LAST_TURNS)]);let answer=await service.ask(conversation.request(),room,log);if(answer.kind==="stopped")return answer;if(answer.kind==="rejected"&&!answer.tooLong)return stopped(
"blocked",answer.message);if(overflowed=answer.kind==="rejected"||answer.reply.stop_reason==="model_context_window_exceeded",answer.kind==="rejected"||overflowed)continue;let{reply,maxTokens}=answer;if(reply.
stop_reason==="refusal")return failed(refusal(reply));if(reply.stop_reason==="max_tokens"){if(++cuts>MAX_CUTS)return failed(`The model's replies kept passing ${maxTokens} tokens.`);room={least:Math.min(
2*maxTokens,MOST_ROOM),wanted:MOST_ROOM},conversation.tell([textBlock(CUT)]);continue}room=USUAL_ROOM,cuts=0,conversation.keep(reply),overhear(utterancesIn(reply));let calls=reply.content.filter(block=>block.
type==="tool_use");if(calls.length>0){let ending=await runCalls(work,calls);if(ending)return ending}else if(reply.stop_reason!=="pause_turn"){if(++nudges>MAX_NUDGES)return failed(`The agent ended with\
out a report. ${lastWords(reply)}`.trim());conversation.tell([textBlock(NUDGE)])}}return failed(`The agent had not finished after ${MAX_TURNS} turns.`)}async function runCalls(work,calls){let results=[],
reported;for(let{id,name,input}of calls){if(name!==REPORT_TOOL&&isNear(work.deadline))return OUT_OF_TIME;work.log(`${name} ${JSON.stringify(input)}`);let{text,isError,ending}=await work.toolbox.call(name,
input);if(ending?.kind==="failed")return ending;reported=ending??reported,results.push({type:"tool_result",tool_use_id:id,content:text.toWellFormed(),...isError&&{is_error:!0}})}return work.conversation.
tell(results),reported}async function compact({conversation,service,log}){if(!conversation.canCompact)return!1;let answer=await service.ask(conversation.compactionRequest(),SUMMARY_ROOM,log);return answer.
kind==="stopped"?answer:answer.kind==="reply"&&answer.reply.content.some(block=>block.type==="compaction"&&block.content)?(conversation.restartFrom(answer.reply),log("summarized the conversation"),!0):
(conversation.postponeCompaction(),log("could not summarize the conversation"),!1)}function utterancesIn({content}){return content.flatMap(block=>block.type==="text"?[block.text]:block.type==="tool_us\
e"&&!viewSchema.safeParse(block).success?[MAY_EDIT]:[])}function refusal({stop_details:details}){return`The model refused to do this work${details?.type==="refusal"&&details.category?` (category: ${details.
category})`:""}.`}function lastWords({content}){let said=content.findLast(block=>block.type==="text")?.text.trim();return said?`It last said: ${said.slice(0,1e3).toWellFormed()}`:""}import{setTimeout as sleep}from"node:timers/promises";var BACK_OFF_MS=[1e3,3e3,9e3,27e3],LONGEST_WAIT_MS=60*6e4,VOID_REPLIES=["schema_enforcement_failed","server_timeout",null];function connect({account,model,meter,deadline}){let{price}=model;async function send(request,maxTokens){
let atMost=worstCase(price,request.mostPromptTokens,maxTokens);try{let stream=account.client.beta.messages.stream({...request.params,model:model.name,max_tokens:maxTokens},{signal:abortAt(deadline)});
stream.on("streamEvent",event=>{if(event.type!=="message_start")return;let opening=billedTokens(event.message.usage);promptTokens(opening)>0&&!request.params.compaction&&(atMost={...opening,output:maxTokens})});
let reply=await stream.finalMessage();return[reply,billedTokens(reply.usage)]}catch(thrown){let error=asError(thrown);return[error,wasFree(error)?NO_TOKENS:atMost]}}async function tryOnce(request,room){
let permit=await reserveRequest({meter,deadline,price,promptTokens:request.mostPromptTokens,room});if("stop"in permit)return permit;let{maxTokens}=permit,[reply,tokens]=await send(request,maxTokens);return permit.
settle(tokens),reply instanceof Error?diagnose(reply,model.name,account):VOID_REPLIES.includes(reply.stop_reason)?{kind:"passing",message:`the reply ended with ${reply.stop_reason}`,waitMs:null}:{kind:"\
reply",reply,maxTokens}}return{async ask(request,room,log){for(let retries=0;;retries++){let outcome=await tryOnce(request,room);if(outcome.kind==="blocked")return stopped("blocked",outcome.message);if(outcome.
kind!=="passing")return outcome;if(isNear(deadline))return OUT_OF_TIME;let backOff=BACK_OFF_MS[retries];if(backOff===void 0)return stopped("service",`Requests to ${account.service} failed ${retries+1}\
 times in a row: ${outcome.message}`);let waitMs=outcome.waitMs??backOff*(1-Math.random()/4),wait=`${Math.ceil(waitMs/1e3)} s`;if(waitMs>LONGEST_WAIT_MS||isNear(deadline-waitMs))return stopped("servic\
e",`A request to ${account.service} failed, and the job cannot wait ${wait}: ${outcome.message}`);log(`trying again in ${wait}: ${outcome.message}`),await sleep(waitMs)}}}}function createAnthropicEngine(workshop){let{sandbox,meter,keyring,deadline,mcp}=workshop,accounts={};async function work(assignment,log){let{agent,model}=assignment.casting;if(agent.engine!=="anthrop\
ic"||!model)throw new Error("The built-in agent was not cast for this work.");let opening=accounts[agent.provider]??openAccount(agent.provider,keyring);accounts[agent.provider]=opening;let account=await opening;
if("stop"in account)return account;let service=connect({account,model,meter,deadline}),toolbox=await openToolbox(assignment,{sandbox,deadline,mcp});if("stop"in toolbox)return toolbox;try{let conversation=new Conversation(
assignment,toolbox);return await converse({conversation,toolbox,service,deadline,log,onFirstWords:assignment.onFirstWords})}finally{await toolbox.close()}}return{run:assignment=>narrate(assignment,workshop.
log,log=>work(assignment,log)),spent:meter.spent}}export{createAnthropicEngine};
