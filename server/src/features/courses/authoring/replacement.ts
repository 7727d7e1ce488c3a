import { ValidationError } from '../../../platform/errors';
import type { StoredFile } from '../../../platform/files/files';

/** A call's stored files, by the name of their part. */
export type Parts = ReadonlyMap<string, StoredFile>;

/** The file that replaces a saved one, going by a flag such as `is_image_updated` if there is one. */
export function replacement(parts: Parts, name: string, updated?: boolean): StoredFile | undefined {
  if (updated === false) return undefined;
  const file = parts.get(name);
  if (updated && !file)
    throw new ValidationError(`The new file, ${name}, is missing`, { field: name });
  return file;
}
