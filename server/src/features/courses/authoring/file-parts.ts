import { ValidationError } from '../../../platform/errors';
import type { StoredFile } from '../../../platform/files/files';

/** A request's stored files, by multipart field name. */
export type FileParts = ReadonlyMap<string, StoredFile>;

/** The upload that replaces a saved file. `updated` is a flag such as `is_image_updated`. */
export function getReplacementFile(
  parts: FileParts,
  name: string,
  updated?: boolean,
): StoredFile | undefined {
  if (updated === false) return undefined;
  const file = parts.get(name);
  if (updated && !file)
    throw new ValidationError(`The new file, ${name}, is missing`, { field: name });
  return file;
}
