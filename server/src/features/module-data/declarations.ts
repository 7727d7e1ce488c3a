import {
  canUseCollection,
  type CollectionDeclaration,
  type DataSchema,
  type DataUser,
  type DataValues,
} from '@vetportal/contract/data';
import { applyChanges, findWriteFaults, toErrorFields } from '@vetportal/contract/data-values';
import type { Manifest } from '@vetportal/contract/manifest';
import type { Db } from '../../platform/db/database';
import { firstOrNotFound, ForbiddenError, ValidationError } from '../../platform/errors';

/** What this feature needs of the registry. It is passed in, as the registry imports this feature. */
export interface ReleaseSource {
  /** The live and then the staged release of one module, or of each. */
  loadManifestsInUse(db: Db, module?: string): Promise<Manifest[]>;
  /** Keeps every release as it is until the transaction ends. */
  lockReleasesForReading(tx: Db): Promise<void>;
}

interface VersionedSchema {
  version: string;
  schema: DataSchema;
}

/** A collection as the live release declares it, or the staged one if it is new there. */
export interface Collection extends CollectionDeclaration {
  module: string;
  /** Every release in use that reads its rows. */
  readers: VersionedSchema[];
}

export const accessDeniedMessage = 'This module does not let your account do this.';

/** Finds a collection in a module's releases in use. Throws unless `user` may do `action` on it. */
export function requireCollection(
  manifests: Manifest[],
  name: string,
  user: DataUser,
  action: 'read' | 'write',
): Collection {
  const declarations = manifests.flatMap(({ name: module, version, collections = [] }) =>
    collections.filter((each) => each.name === name).map((each) => ({ ...each, module, version })),
  );
  const collection = firstOrNotFound(declarations, 'collection');
  if (!canUseCollection(user, action, collection)) throw new ForbiddenError(accessDeniedMessage);
  return { ...collection, readers: declarations };
}

/** Returns the values after a write. Throws unless every release in use could read them. */
export function requireValidWrite(
  readers: VersionedSchema[],
  stored: DataValues,
  changes: DataValues,
): DataValues {
  const faults = findWriteFaults(readers, stored, changes);
  const [message] = Object.values(faults);
  if (message) throw new ValidationError(message, { fields: toErrorFields(faults) });
  return applyChanges(stored, changes);
}
