import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ManifestRead } from '@vetportal/contract/manifest';
import { tsImport } from 'tsx/esm/api';
import type { ComponentLoader } from '../declaration';
import { findImportPath } from './import-path';

export const importDefault = async <T>(file: string): Promise<T> =>
  ((await tsImport(pathToFileURL(file).href, import.meta.url)) as { default: T }).default;

/** A reads file that the page also imports exports a function, so that tree shaking can drop it. */
type ReadsExport = ManifestRead[] | (() => ManifestRead[]);

/** The calls in the `.reads.ts` file beside a component, if it has one. */
export async function loadReads(
  folder: string,
  component: ComponentLoader,
): Promise<ManifestRead[] | undefined> {
  const file = join(folder, 'src', `${findImportPath(component)}.reads.ts`);
  if (!existsSync(file)) return undefined;
  const reads = await importDefault<ReadsExport>(file);
  return typeof reads === 'function' ? reads() : reads;
}
