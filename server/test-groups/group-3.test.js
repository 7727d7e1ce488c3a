import { loadGroup } from './load-group.js';

await loadGroup(3);
