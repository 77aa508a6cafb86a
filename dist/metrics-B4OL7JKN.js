import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{RunRecord}from"./chunk-2PBUEVJQ.js";import{plain}from"./chunk-EFUQWKPD.js";import{EXIT,printable}from"./chunk-GCCNLABK.js";import{Branches}from"./chunk-ZNX7E3AE.js";import"./chunk-7QT5RENP.js";
import"./chunk-CPS45RSP.js";import{findPlace,hasTaken}from"./chunk-3MKGUD65.js";import"./chunk-RGP4DCZG.js";import"./chunk-OH4IDDEB.js";import{Refusal}from"./chunk-T6NYN2FG.js";
import"./chunk-ONSHM5FU.js";import{figuresText,readHistory}from"./chunk-VXZJMFOB.js";import{FATES,NOT_HELD,attemptName,caveats,counts,day,duration,figuresOf,groupsOf,headlines,many,moment,
month,number,percent,price,priceBasis,spread}from"./chunk-E3JS6EPV.js";import{dollars}from"./chunk-PXPEKI7W.js";import"./chunk-6CSTFMF2.js";import"./chunk-HX7ZTBW4.js";import"./chunk-RLOYPFJF.js";
import"./chunk-2ODX37JR.js";import"./chunk-FRLUZFOJ.js";import"./chunk-ZLP6JU3S.js";import"./chunk-LOKMVKVA.js";import"./chunk-WULXJPEX.js";import"./chunk-FYEUBYNC.js";
import"./chunk-XZKVMXSO.js";import"./chunk-LWC3XTBV.js";import"./chunk-ECWLIK5L.js";import{shorten}from"./chunk-S5V7V5JU.js";import"./chunk-S6KN5KHQ.js";import"./chunk-XLH4AJTV.js";
import"./chunk-AKDM2JDF.js";import"./chunk-R7LAYHVP.js";import{messageOf}from"./chunk-MAOZV7DB.js";import"./chunk-5EDSCTC2.js";import{writeFile}from"node:fs/promises";import{basename,resolve}from"node:path";function localArchive(place,branches){return{async eachRun(visit){let tips=await branches.list(),others=[...tips].flatMap(([name,{commit}])=>name.startsWith("orchestrate/")?[]:commit);async function mergeOf({
end,landed,branch,base,gate}){if(!end||!landed)return;let tip=tips.get(branch)?.commit,baseTip=tips.get(base)?.commit;for(let target of baseTip?[baseTip]:others)if(await hasTaken(place.root,target,tip??
landed))return{pushed:tip?tip!==gate.head:null}}for(let record of RunRecord.all(place)){let run=record.findRun();visit(run?{run,merge:await mergeOf(run)}:{damage:record.damage})}}}}var Html=class{markup;constructor(markup){this.markup=markup}};function render(content){return content instanceof Html?content.markup:content===null||content===!1?"":typeof content=="object"?content.map(
render).join(""):printable(String(content)).replace(/[&<>"']/g,sign=>`&#${sign.charCodeAt(0)};`)}function html(parts,...values){return new Html(parts.map((part,index)=>part.replace(/\n\s*/g,`
`)+render(values[index]??null)).join(""))}function portion(value,whole){return`${whole>0?Number((100*value/whole).toFixed(2)):0}%`}var FATE_LOOKS={merged:{name:"merged",tone:"good"},unmerged:{name:"not merged yet",tone:"second"},open:{name:"open",tone:"main"},reported:{name:"review only",tone:"warn"},empty:{name:"no change",tone:"\
quiet"},cancelled:{name:"cancelled",tone:"bad"}};function bar(whole,...parts){let filled=parts.filter(([value])=>value>0);return html`<span class="bar" aria-hidden="true">${filled.map(([value,tone])=>html`<i class="${tone}" style="width:${portion(
value,whole)}"></i>`)}</span>`}function legend(entries){return html`<ul class="legend">${entries.map(({name,tone})=>html`<li><i class="${tone}"></i>${name}</li>`)}</ul>`}function figure(value,basis){return html`<b>${value}</b> <small>${basis}</small>`}
function grid(kind,head,rows){return rows.length===0?html`<p class="none">Nothing to count yet.</p>`:html`<table class="${kind}">
    <thead><tr>${head.map(name=>html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(([name="",...cells])=>html`<tr><th scope="row">${name}</th>${cells.map(cell=>html`<td>${cell}</td>`)}</tr>`)}</tbody></table>`}var DAY_MS=864e5,COLUMNS={least:14,most:45};function activity(runs){
let dayOf=run=>Math.floor((run?.startedAt??0)/DAY_MS),last=dayOf(runs[0]),span=last-dayOf(runs.at(-1))+1,days=span<=COLUMNS.most?1:7*Math.ceil(span/7/COLUMNS.most),count=Math.max(COLUMNS.least,Math.ceil(
span/days)),byAge=new Map(groupsOf(runs,run=>Math.floor((last-dayOf(run))/days))),tallest=Math.max(...[...byAge.values()].map(({length})=>length)),opens=age=>day((last-(age+1)*days+1)*DAY_MS),tally=some=>FATES.
map(fate=>({...FATE_LOOKS[fate],count:some.filter(run=>run.fate===fate).length})).filter(part=>part.count>0),named=({count:count2,name})=>`${number(count2)} ${name}`,columns=Array.from({length:count},
(_,index)=>{let age=count-1-index,parts=tally(byAge.get(age)??[]);return html`<span title="${opens(age)}: ${parts.map(named).join(", ")||"no runs"}">${parts.map(part=>html`<i class="${part.tone}" style="height:${portion(
part.count,tallest)}"></i>`)}</span>`}),top=`${many(tallest,"run")} ${days===1?"a day":`in ${days} days`}`;return html`${legend(tally(runs).map(part=>({...part,name:named(part)})))}
    <p class="axis"><span>${top}</span></p>
    <div class="columns" role="img" aria-label="Runs over time: at most ${top}">${columns}</div>
    <p class="axis"><span>${opens(count-1)}</span><span>${day(last*DAY_MS)}</span></p>`}var STYLE=`
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --line: #e0e3e8; --track: #eef0f3; --text: #1b1f27; --soft: #5b6472;
  --good: #17936f; --main: #3a6be0; --second: #a3bdf5; --warn: #e0a420; --bad: #dd5a3c; --quiet: #b4bbc6;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1218; --card: #181c25; --line: #2a303c; --track: #222834; --text: #e8ebf0; --soft: #9aa4b4;
    --good: #35b890; --main: #6a95f8; --second: #3c5695; --warn: #e3b341; --bad: #f07a5e; --quiet: #566071;
  }
}
* { box-sizing: border-box; margin: 0; padding: 0; }
body {
  max-width: 1180px; margin: auto; padding: 28px 24px 48px; background: var(--page); color: var(--text);
  font: 14px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
h1 { font-size: 26px; line-height: 1.3; letter-spacing: -.02em; }
h2 { font-size: 15px; }
p, small, thead, .legend, .caveats { color: var(--soft); }
small { font-size: 12px; font-weight: 400; }
b { font-weight: 600; }
ul { list-style: none; }
code { padding: 2px 5px; border-radius: 4px; background: var(--track); color: var(--text); white-space: nowrap; }
.good { background: var(--good); } .main { background: var(--main); } .second { background: var(--second); }
.warn { background: var(--warn); } .bad { background: var(--bad); } .quiet { background: var(--quiet); }
i { print-color-adjust: exact; }

main { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 14px; margin-top: 20px; }
section { padding: 16px 18px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
section > h2 + p { margin-bottom: 12px; font-size: 13px; }
.wide { grid-column: 1 / -1; }
.half { grid-column: span 2; }
.tile h2 { font-size: 13px; font-weight: 500; color: var(--soft); }
.tile b { display: block; font-size: 34px; line-height: 1.25; letter-spacing: -.02em; }
.tile p { font-size: 13px; }
.empty { padding: 56px 18px; text-align: center; line-height: 2; }
.none { padding: 18px; border-radius: 6px; background: var(--track); text-align: center; }
.caveats { padding-left: 18px; list-style: disc; }

.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; margin-bottom: 8px; font-size: 12px; }
table + .legend { margin: 6px 0 0; }
.legend i, .fate i { display: inline-block; width: 9px; height: 9px; margin-right: 6px; border-radius: 3px; }
.axis { display: flex; justify-content: space-between; font-size: 11px; }
.columns { display: flex; gap: 3px; height: 104px; border-top: 1px dashed var(--line); border-bottom: 1px solid var(--line); }
.columns span { display: flex; flex: 1; flex-direction: column-reverse; }
.columns span:hover { background: var(--track); }
.columns i:last-child { border-radius: 2px 2px 0 0; }

table { width: 100%; border-collapse: collapse; }
th, td { padding: 5px 0 5px 12px; font-weight: 400; text-align: right; }
th:first-child { padding-left: 0; text-align: left; }
thead th { font-size: 12px; overflow-wrap: normal; }
.bars :is(th, td) { white-space: nowrap; }
.bars td:nth-child(2) { width: 100%; }
.bars td small { display: inline-block; min-width: 8em; }
.bar { display: flex; gap: 1px; height: 12px; min-width: 36px; overflow: hidden; border-radius: 3px; background: var(--track); }
.bar i { min-width: 2px; }
.numbers tbody tr { border-top: 1px solid var(--line); }
.numbers td { overflow-wrap: normal; }
.numbers tbody th { min-width: 5em; }
.numbers small { display: block; }

details { border-top: 1px solid var(--line); }
summary { display: flex; gap: 0 12px; align-items: baseline; padding: 8px 0 8px 18px; position: relative; cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
summary::before {
  content: ''; position: absolute; left: 2px; top: 15px; width: 5px; height: 5px;
  border: solid var(--soft); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
[open] > summary::before { rotate: 45deg; }
summary:hover .title { color: var(--main); }
.month > summary { font-weight: 600; }
.month .run { margin-left: 18px; }
.title { flex: 1; min-width: 0; }
.fate { min-width: 8.5em; font-size: 12px; white-space: nowrap; }
.run[open] { padding-bottom: 10px; }
.run > p { margin: 0 0 6px 18px; font-size: 12px; }
.lane { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 2fr); gap: 0 16px; align-items: center; padding: 3px 6px 3px 18px; font-size: 13px; }
.lane small { display: block; }
.track { position: relative; height: 12px; border-radius: 3px; background: var(--track); }
.track i { position: absolute; height: 100%; min-width: 2px; }
.track .dot { top: -2px; width: 16px; height: 16px; margin-left: -8px; border: 2px solid var(--card); border-radius: 50%; }

@media (max-width: 980px) {
  main { grid-template-columns: repeat(2, minmax(0, 1fr)); }
}
@media (max-width: 560px) {
  body { padding: 18px 12px 32px; }
  main { gap: 10px; }
  section { padding: 12px; }
  .tile b { font-size: 28px; }
  .columns { gap: 1px; }
  table { font-size: 13px; }
  th, td { padding-left: 8px; }
  .bars :is(th, td) small { display: block; min-width: 0; }
  summary { flex-wrap: wrap; }
  .title { flex-basis: 100%; }
  .lane { grid-template-columns: minmax(0, 1fr); gap: 3px; padding-block: 6px; }
}
`;var LATEST=10,TITLE_CHARACTERS=200,LOOKS={running:{name:"agents and checks",tone:"main"},passed:{name:"waits to land",tone:"second"},held:{name:"waits for approval",tone:"warn"},escalated:{name:"escal\
ated",tone:"bad"},waiting:{name:"waits its turn",tone:"quiet"},done:{name:"landed",tone:"good"},skipped:{name:"skipped",tone:"quiet"}};function timelines(runs){let months=groupsOf(runs.slice(LATEST),({
startedAt})=>month(startedAt)).sort(([,[a]],[,[b]])=>(b?.startedAt??0)-(a?.startedAt??0));return html`${legend(Object.values(LOOKS).filter(look=>look!==LOOKS.skipped))}
    ${runs.slice(0,LATEST).map((run,index)=>runRow(run,index===0))}
    ${months.map(([name,all])=>html`<details class="month"><summary>${name} <small>${many(all.length,"earlier run")}</small></summary>
          ${all.map(run=>runRow(run,!1))}</details>`)}`}function runRow(run,isOpen){let{name,tone}=FATE_LOOKS[run.fate],{startedAt,greenAt,endedAt}=run,after=at=>duration((at-startedAt)/1e3),until=run.
tasks.reduce((last,{marks})=>Math.max(last,marks.at(-1)?.at??0),greenAt??startedAt),facts=[`Started ${moment(startedAt)}`,greenAt!==null&&`complete after ${after(greenAt)}`,...NOT_HELD.map(([key,words])=>run.
rework?.some(kind=>kind===key)&&`then: ${words.toLowerCase()}`),endedAt!==null&&`ended after ${after(endedAt)}`];return html`<details class="run"${isOpen&&html` open`}>
    <summary><span class="title"><small>#${run.issue}</small> ${shorten(run.title,TITLE_CHARACTERS)}</span>
      <small>${run.flow} · ${many(run.tasks.length,"task")} · ${run.costUsd===null?"cost unknown":dollars(run.costUsd)}</small>
      <span class="fate"><i class="${tone}"></i>${name}</span></summary>
    <p>${facts.filter(Boolean).join(" \xB7 ")}</p>
    ${run.tasks.map(task=>lane(task,startedAt,until))}
    ${until>startedAt&&html`<div class="lane"><span></span><p class="axis"><span>start</span><span>${after(until)}</span></p></div>`}
  </details>`}function lane(task,from,until){let pieces=task.marks.map(({at,status},index)=>{let{name,tone}=LOOKS[status],left=portion(at-from,until-from),next=task.marks[index+1]?.at;if(next===void 0)
return html`<i class="dot ${tone}" style="left:${left}" title="${name}"></i>`;let width=portion(next-at,until-from);return html`<i class="${tone}" style="left:${left};width:${width}" title="${name}: ${duration(
(next-at)/1e3)}"></i>`}),types=new Set(task.setbacks.map(({type})=>type??"untyped failure")),notes=[LOOKS[task.status].name,task.attempts.length>0&&many(task.attempts.length,"attempt"),...types];return html`<div class="lane"><span><b>${task.
id}</b> ${shorten(task.title,TITLE_CHARACTERS)}
    <small>${notes.filter(Boolean).join(" \xB7 ")}</small></span><span class="track">${pieces}</span></div>`}function metricsPage(history,name){let{runs}=history,figures=figuresOf(history),days=new Set([runs.at(-1),runs[0]].flatMap(run=>run?day(run.startedAt):[])),caveats2=caveats(figures);return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">
    <title>${name}: Orchestrate metrics</title><style>${new Html(STYLE)}</style></head>
    <body><header><p>Orchestrate metrics</p><h1>${name}</h1>
      ${runs.length>0&&html`<p>${many(runs.length,"run")} · ${many(figures.tasks,"task")} given to agents · ${[...days].join(" to ")}</p>`}
    </header>
    <main>${runs.length>0?cards(history,figures):NO_RUNS}
      ${caveats2.length>0&&card("wide","What is left out","What is not known is never taken as zero.",[html`<ul class="caveats">${caveats2.map(caveat=>html`<li>${caveat}</li>`)}</ul>`])}
    </main></body></html>
  `.markup}var NO_RUNS=html`<section class="wide empty"><h2>No runs yet</h2>
  <p>Label an issue <code>orchestrate:feature</code>, or type <code>orchestrate run</code>. Then make this page again.</p></section>`;function card(width,title,about,body){return html`<section class="${width}"><h2>${title}</h2><p>${about}</p>${body}</section>`}
function cards({runs},figures){return[headlines(figures).map(({name,value,basis})=>html`<section class="tile"><h2>${name}</h2><b>${value}</b><p>${basis}</p></section>`),card("half","Runs","By when the\
y started, and how they ended.",activity(runs)),card("half","Did \u201Ccomplete\u201D hold?","What happened after the gate first went green.",held(figures)),card("half","Success by attempt","Of the ta\
sks that came to each attempt, those that passed it.",success(figures)),card("half","Time per attempt","Medians. Point at one for its 90th percentile.",times(figures)),card("wide","Failures","By type,\
 and how often the refined prompt mended one at the next try.",failures(figures)),card("half","By flow","All that ended runs spent, over the tasks that were merged.",groups("Flow",figures.byFlow)),card(
"half","By agent","What its tasks cost, without planning and closing rounds.",groups("Agent",figures.byAgent)),card("wide","Timelines","Newest first. Open a run to see its tasks.",timelines(runs))]}function share(rate){
return figure(percent(rate),rate.of>0?counts(rate):"")}function success({attempts}){let rows=attempts.map(({attempt,passed})=>[attemptName(attempt),bar(passed.of,[passed.count,"good"]),share(passed)]);
return grid("bars",["Attempt","","Passed"],rows)}function failures({failures:all}){let most=all[0]?.count??0,rows=all.map(({type,count,mended})=>[html`${type} <small>${number(count)}</small>`,bar(most,
[mended.count,"good"],[mended.of-mended.count,"bad"],[count-mended.of,"quiet"]),share(mended)]),key=legend([{name:"mended",tone:"good"},{name:"failed again",tone:"bad"},{name:"not retried",tone:"quiet"}]);
return[grid("bars",["Type","","Mended"],rows),rows.length>0&&key]}function times({attempts}){let timed=attempts.filter(({agentSeconds,checkSeconds})=>agentSeconds.timed+checkSeconds.timed>0),longest=Math.
max(...timed.map(row=>(row.agentSeconds.median??0)+(row.checkSeconds.median??0))),cell=spread2=>html`<b title="${spread(spread2)}">${duration(spread2.median)}</b>`,rows=timed.map(({attempt,agentSeconds,
checkSeconds})=>[html`${attemptName(attempt)} <small>${number(Math.max(agentSeconds.timed,checkSeconds.timed))} timed</small>`,bar(longest,[agentSeconds.median??0,"main"],[checkSeconds.median??0,"seco\
nd"]),cell(agentSeconds),cell(checkSeconds)]),key=legend([{name:"agent",tone:"main"},{name:"validation",tone:"second"}]);return[grid("bars",["Attempt","","Agent","Validation"],rows),rows.length>0&&key]}
function held({complete}){let{count,of}=complete.held,row=(name,runs,isGood=!1)=>[name,bar(of,[runs,isGood?"good":"bad"]),share({count:runs,of,rate:runs/of})],reasons=NOT_HELD.filter(([key])=>complete[key]>
0).map(([key,name])=>row(name,complete[key]));return grid("bars",["Outcome","","Runs"],of>0?[row("Merged as it was",count,!0),...reasons]:[])}function groups(kind,all){let rows=all.map(({name,firstAttempt,
escalation,cost})=>[name,share(firstAttempt),share(escalation),figure(price(cost),priceBasis(cost))]);return grid("numbers",[kind,"First attempt","Escalated","Per merged task"],rows)}var DAMAGE_NAMED=5;async function metrics({repo,html:html2},output){let{name,history}=repo===void 0?await readLocal():await readGitHub(repo);for(let damage of history.damaged.slice(0,DAMAGE_NAMED))output.
warn(damage);let page=html2===void 0?null:resolve(html2);page&&await writeFile(page,metricsPage(history,name)).catch(error=>{throw new Refusal(`The page cannot be written (${messageOf(error)}). Give \`\
--html\` a file in a folder that exists.`)});let figures=figuresOf(history),elsewhere=repo===void 0&&history.runs.length===0;return output.answer(()=>({...figures,damaged:history.damaged,page}),()=>[plain(
figuresText(figures)),elsewhere&&"For runs on GitHub, add `--repo OWNER/NAME`.",page&&`The page is ${page}`].filter(Boolean).join(`

`)),EXIT.done}async function readLocal(){let place=await findPlace(process.cwd());return{name:basename(place.root),history:await readHistory(localArchive(place,await Branches.open(place)))}}async function readGitHub(name){
let[{withGitHub},{createArchive}]=await Promise.all([import("./connect-SA4ZT2QI.js"),import("./archive-PPRI33MQ.js")]);return{name,history:await withGitHub(name,client=>readHistory(createArchive(
client)))}}export{metrics};
