/** Where resumable uploads (tus 1.0) are created. Their metadata is `filename` and `kind`. */
export const uploadsPath = '/api/uploads';

const prefix = 'upload:';

/** What a multipart call takes, as text, in place of the file that was uploaded to `address`. */
export function uploadReference(address: string): string {
  return prefix + address.slice(address.lastIndexOf('/') + 1);
}

/** The id of the upload that a part's value refers to, or null if it is no reference. */
export function referredUpload(value: unknown): string | null {
  return typeof value === 'string' && value.startsWith(prefix) ? value.slice(prefix.length) : null;
}
