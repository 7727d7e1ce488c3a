import { readdirSync } from 'node:fs';
import { root } from './run';

/** The modules that come with the portal. A module's folder has its name. */
export const moduleFolders = readdirSync(root).filter((name) => name.startsWith('mfe-'));
