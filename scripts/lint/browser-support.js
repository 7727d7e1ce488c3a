import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
/** @type {Record<string, number>} */
const browsers = require('../../module-kit/src/build/browsers.json');

/**
 * Names the oldest supported browsers that lack a feature, by MDN's data. Empty if all have it, or
 * if MDN does not list it.
 * @param {string} path Such as `api.URL.canParse_static`.
 * @returns {string}
 */
export function listLackingBrowsers(path) {
  // Loaded on first use, so that linting the server does not read 20 MB.
  const data = require('@mdn/browser-compat-data');
  const feature = path.split('.').reduce((/** @type {any} */ node, key) => node?.[key], data);
  const support = feature?.__compat?.support;
  if (!support) return '';
  return Object.entries(browsers)
    .filter(([name, oldest]) =>
      [support[name]]
        .flat()
        // The build adds prefixes. A version may be `false`, "preview" or "≤15".
        .every(
          (each) => each.flags || !(Number(String(each.version_added).replace('≤', '')) <= oldest),
        ),
    )
    .map(([name, oldest]) => `${name} ${oldest}`)
    .join(' and ');
}
