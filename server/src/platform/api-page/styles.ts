import { defaultBrandColors } from '@vetportal/contract/brand-colors';

/** Copied from shared-ui's tokens, which the server may not import. A test keeps the two equal. */
export const palette = {
  accent: '#e9a23b',
  accentSoft: '#fcf1dd',
  ink: '#1b2b2a',
  inkSoft: '#52625f',
  paper: '#f7f5f0',
  surface: '#ffffff',
  line: '#e3dfd5',
  warning: '#8f5a08',
  danger: '#b42318',
  dangerSoft: '#fdecea',
};

const variables = Object.entries({ ...defaultBrandColors, ...palette }).map(
  ([name, colour]) => `--${name}: ${colour};`,
);

export const styles = `
:root { ${variables.join(' ')} --gutter: max(16px, 50vw - 580px); }
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); overflow-wrap: anywhere;
  font: 16px/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', sans-serif; }
h1, h2 { font-family: Georgia, serif; font-weight: 600; line-height: 1.2; }
h2 { margin: 0 0 14px; font-size: 1.45rem; color: var(--primaryDeep); }
p { margin: 0 0 8px; }
a { color: var(--primary); }
code { font: 0.9em ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
small, i { color: var(--inkSoft); font-size: 0.85rem; font-style: normal; font-weight: 400; }
:focus-visible { outline: 2px solid var(--primary); outline-offset: -2px; }

header { padding: 36px var(--gutter) 28px; background: var(--primaryDeep); color: var(--primarySoft);
  border-bottom: 4px solid var(--accent); }
header h1 { margin: 0 0 8px; font-size: 2rem; color: var(--surface); }
header p { max-width: 44em; }
header a { color: var(--surface); }
header :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

.layout { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 40px; padding: 0 var(--gutter) 64px; }
nav, section { padding-top: 32px; }
nav a { display: flex; justify-content: space-between; align-items: baseline; gap: 12px;
  padding: 10px; margin: 0 -10px; border-radius: 8px; text-decoration: none; }
nav a:hover, summary:hover { background: var(--primarySoft); }
.back { display: inline-block; padding: 12px 0 0; font-size: 0.9rem; }

.card, .calls { background: var(--surface); border: 1px solid var(--line); border-radius: 12px; overflow: hidden; }
.card { padding: 0 16px 16px; }
.card h3 { margin: 20px 0 4px; font-size: 1rem; }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(140px, 1fr)); gap: 8px; margin: 12px 0 0; }
dl div { padding: 8px 10px; border-radius: 8px; background: var(--paper); }
dt { color: var(--inkSoft); font-size: 0.85rem; }
dd { margin: 0; font-weight: 600; }

details + details { border-top: 1px solid var(--line); }
summary { position: relative; display: grid; grid-template-columns: 60px minmax(0, 1fr); gap: 4px 12px;
  align-items: baseline; padding: 14px 36px 14px 16px; cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
summary::after { content: ''; position: absolute; top: 20px; right: 17px; width: 8px; height: 8px;
  border: solid var(--inkSoft); border-width: 0 2px 2px 0; rotate: 45deg; }
[open] > summary::after { top: 24px; rotate: 225deg; }
summary h3 { margin: 0; font-size: 1rem; }
summary code, .name { font-weight: 600; }
.method { padding: 2px 0; border-radius: 6px; background: var(--accentSoft); color: var(--warning);
  font-size: 0.72rem; font-weight: 700; text-align: center; white-space: nowrap; }
.get, .head { background: var(--primarySoft); color: var(--primary); }
.delete { background: var(--dangerSoft); color: var(--danger); }
.purpose, .callers { grid-column: 1 / -1; }
.purpose { font-size: 0.95rem; }
.callers { color: var(--inkSoft); font-size: 0.8rem; }
.callers::before { content: 'For: '; }

.call { padding: 0 16px 20px; }
h4 { margin: 16px 0 6px; color: var(--primary); }
h4 small { margin-left: 6px; }
h5 { margin: 12px 0 4px; font-size: 0.9rem; }
.fields { margin: 0; padding: 0; list-style: none; }
.fields li { padding: 7px 0; border-top: 1px solid var(--line); }
.fields .fields { margin-top: 7px; padding-left: 12px; border-left: 2px solid var(--primarySoft); }
.fields li:last-child { padding-bottom: 0; }
.fields i { margin: 0 4px; }
.fields b { padding: 1px 7px; border-radius: 9px; background: var(--accentSoft); color: var(--warning);
  font-size: 0.72rem; font-weight: 600; white-space: nowrap; }
.rules { margin: 2px 0 0; color: var(--inkSoft); font-size: 0.85rem; }
.rules span + span::before { content: ' · '; }
.rules code { padding: 1px 4px; border-radius: 4px; background: var(--paper); color: var(--ink); }

@media (min-width: 900px) {
  .layout { grid-template-columns: 260px minmax(0, 1fr); }
  nav { position: sticky; top: 0; align-self: start; max-height: 100vh; overflow-y: auto;
    margin: 0 -10px; padding: 32px 10px 16px; }
  nav a { padding-block: 4px; font-size: 0.92rem; }
  .back { display: none; }
  .card { padding: 4px 24px 24px; }
  summary { grid-template-columns: 60px minmax(0, 1fr) auto; }
  .purpose { grid-column: 2 / -1; }
  .callers { grid-area: 1 / 3; }
  .call { padding: 0 36px 24px 88px; }
}`;
