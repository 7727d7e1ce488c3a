import { readdirSync } from 'node:fs';
import { root } from './run';

/** The built-in modules. Each folder is named after its module. */
export const moduleFolders = readdirSync(root).filter((name) => name.startsWith('mfe-'));
