// For `node --require`. A test's process is short-lived, and its neighbours use the other cores, so
// V8's eager optimising costs more than it saves: up to a third of the process's CPU time.
const { setFlagsFromString } = require('node:v8');

setFlagsFromString('--no-turbo-inlining');
setFlagsFromString('--wasm-tiering-budget=200000000');
// Later versions of Node have no such flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=500000');
