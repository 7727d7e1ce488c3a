import type { DataDeclaration } from '@vetportal/contract/data';
import { getContainerName, type Manifest } from '@vetportal/contract/manifest';
import { publishModules } from '@vetportal/contract/releases';
import { computeIntegrity, storeAsset } from '@vetportal/server/src/features/releases/assets';
import { recordRelease } from '@vetportal/server/src/features/releases/publish';
import { createRollout, withRelease } from '@vetportal/server/src/features/releases/rollout';
import { saveRollout } from '@vetportal/server/src/features/releases/store';
import type { LocalClient } from '@vetportal/server/src/platform/http/local-client';
import type { Platform } from '@vetportal/server/src/platform/platform';

/** The only file of every build here. */
export const entryScript = 'export {};';

const everyone = { audience: ['visitor', 'vet', 'admin'] } as const;
const schema = { type: 'object', properties: { text: { type: 'string', default: '' } } } as const;
const write = { audience: ['vet', 'admin'] } as const;
const openData: DataDeclaration = {
  settings: { schema, read: everyone },
  collections: [{ name: 'notes', title: 'Notes', kind: 'shared', schema, read: everyone, write }],
};

export const buildManifest = (name: string, version: string, data = openData): Manifest => ({
  format: 1,
  kind: name === 'shell' ? 'shell' : 'module',
  name,
  version,
  host: '1.0.0',
  shared: {},
  operations: [],
  container: getContainerName(name, version),
  entry: 'entry.js',
  routes: [{ path: `/${name}`, audience: ['vet'], title: name, preload: ['entry.js'] }],
  links: [{ label: name, path: `/${name}`, audience: ['vet'], place: 'bar', order: 1 }],
  dialogs: [],
  files: { 'entry.js': computeIntegrity(Buffer.from(entryScript)) },
  ...(name !== 'shell' && data),
});

/** Stores versions 1.0.0, 1.0.1 and so on at these percentages, without a publish's checks. */
export async function addReleases(
  { db, clock, storage }: Platform,
  name: string,
  percents: number[],
): Promise<void> {
  await storeAsset(storage, name, { name: 'entry.js', content: Buffer.from(entryScript) });
  let rollout = createRollout(name);
  for (const [index, percent] of percents.entries()) {
    const id = await recordRelease(db, buildManifest(name, `1.0.${index}`), 'A team', clock.now());
    rollout = withRelease(rollout, id, percent);
  }
  await saveRollout(db, rollout);
}

export function publishManifest(
  admin: LocalClient,
  name: string,
  version: string,
  data: DataDeclaration,
  percent = 100,
): Promise<unknown> {
  const manifest = buildManifest(name, version, data);
  const builds = [{ manifest, files: [{ name: 'entry.js', bytes: entryScript.length }] }];
  const files = { bundle: new File([entryScript], 'bundle') };
  return admin.call(publishModules, { body: { builds, percent } as never, files });
}
