import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
/** @type {Record<string, number>} */
const browsers = require('../../module-kit/src/build/browsers.json');

/**
 * The data is loaded on first use, so that linting the server does not read 20 MB.
 * @param {string} path
 * @returns {any}
 */
const getFeature = (path) =>
  path.split('.').reduce((node, key) => node?.[key], require('@mdn/browser-compat-data'));

/**
 * Names the oldest supported browsers that lack a feature, by MDN's data. Empty if all have it, or
 * if MDN does not list it.
 * @param {string} path Such as `api.URL.canParse_static`.
 * @returns {string}
 */
export function listLackingBrowsers(path) {
  const feature = getFeature(path);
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

/** @type {Set<string> | undefined} */
let lackedNames;

/**
 * Whether a supported browser lacks some global or member of this name, of whichever class.
 * @param {string} name
 */
export function mayBeLacking(name) {
  const listChildren = (/** @type {string} */ path) =>
    Object.keys(getFeature(path)).map((key) => `${path}.${key}`);
  lackedNames ??= new Set(
    ['api', 'javascript.builtins']
      .flatMap(listChildren)
      .flatMap((path) => [path, ...listChildren(path)])
      .filter(listLackingBrowsers)
      .map((path) => path.replace(/.*\.|_static$/g, '')),
  );
  return lackedNames.has(name);
}
