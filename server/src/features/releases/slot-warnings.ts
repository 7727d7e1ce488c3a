import type { Manifest } from '@vetportal/contract/manifest';
import type { Db } from '../../platform/db/database';
import { describeMismatch, findOwners } from './slot-checks';
import { loadModuleStates } from './store';

/**
 * What users miss with the releases in use, and with `incoming` ones in their modules' place. None
 * of it refuses a release: a slot's owner must not wait for other teams, and a module that was
 * built before slots fills none. `names` leaves out extensions that do not concern those modules.
 */
export async function loadSlotWarnings(
  db: Db,
  { names, incoming = [] }: { names?: string[]; incoming?: Manifest[] } = {},
): Promise<string[]> {
  const states = (await loadModuleStates(db)).filter(
    ({ rollout }) => !incoming.some(({ name }) => name === rollout.name),
  );
  const combinations = [
    states.map(({ live }) => live),
    states.map(({ live, staged }) => staged ?? live),
  ].map((manifests) => [...manifests.filter((each) => each !== undefined), ...incoming]);
  const warnings = combinations.flatMap((manifests) => [
    ...listExtensionsLeftOut(manifests, names),
    ...listUnfilledSlots(manifests),
  ]);
  return [...new Set(warnings)].map((warning) => `Warning: ${warning}.`);
}

function listExtensionsLeftOut(manifests: Manifest[], names?: string[]): string[] {
  return manifests.flatMap(({ name, version, extensions = [] }) =>
    extensions.flatMap((extension) => {
      const owners = findOwners(manifests, extension.slot).map(({ module }) => module);
      if (names && ![name, ...owners].some((module) => names.includes(module))) return [];
      const reason =
        owners.length === 0
          ? `extension ${extension.name} is for the slot ${extension.slot}, which no module shows`
          : describeMismatch(extension, manifests);
      return reason ? [`part of ${name} ${version} is left out, because its ${reason}`] : [];
    }),
  );
}

function listUnfilledSlots(manifests: Manifest[]): string[] {
  const extensions = manifests.flatMap((manifest) => manifest.extensions ?? []);
  return manifests.flatMap(({ name: module, slots = [] }) =>
    slots
      .filter(
        ({ name, version, required }) =>
          required &&
          !extensions.some(({ slot, slotVersion }) => slot === name && slotVersion === version),
      )
      .map(
        ({ name, version }) =>
          `no module has an extension for version ${version} of the slot ${name}, so users of ${module} miss what belongs there`,
      ),
  );
}
