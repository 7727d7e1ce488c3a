/** @jest-environment-options {"customExportConditions": ["node"]} */
import { findLeakingSelectors } from './leaking-styles';

test.each([
  ['h2 { color: red }', ['h2']],
  ['.card_a1b2c, body * { margin: 0 }', ['body *']],
  ['@media (min-width: 768px) { a[href$=".pdf"] { color: red } }', ['a[href$=".pdf"]']],
  ['.ant-btn { color: red }', ['.ant-btn']],
  ['p:not(.mine) { color: red }', ['p:not(.mine)']],
  [':root { --vp-primary: red }', [':root']],
  ['.card_a1b2c h2, .card_a1b2c .ant-btn { color: red; p { margin: 0 } }', []],
  ['@keyframes spin { to { rotate: 1turn } } :root { --chart-gap: 1px }', []],
])('the selectors that leak from %s', (css, selectors) => {
  expect(findLeakingSelectors(css)).toEqual(selectors);
});
