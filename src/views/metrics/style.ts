export const STYLE = `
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
`;
