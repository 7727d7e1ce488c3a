// Stands in for `antd` in Jest, and loads each component when it is first used. The real index loads
// some 70 of them again for every test file.
const { readFileSync } = require('node:fs');

const index = readFileSync(require.resolve('antd/lib/index.js'), 'utf8');
const toFolder = (/** @type {string} */ name) =>
  name.replace(/(?<=.)[A-Z](?=[a-z])/g, '-$&').toLowerCase();

Object.defineProperty(exports, '__esModule', { value: true });
for (const [, name = ''] of index.matchAll(/defineProperty\(exports, "([A-Z]\w+|[a-z]+)"/g)) {
  Object.defineProperty(exports, name, {
    enumerable: true,
    get: () => require(`antd/lib/${toFolder(name)}`).default,
  });
}
