/** Where resumable uploads (tus 1.0) are created. Their metadata is `filename` and `kind`. */
export const uploadsPath = '/api/uploads';

const prefix = 'upload:';

/** The text that a multipart call accepts in place of a file already uploaded to `uploadUrl`. */
export function toUploadReference(uploadUrl: string): string {
  return prefix + uploadUrl.slice(uploadUrl.lastIndexOf('/') + 1);
}

/** The upload id in a form part's value, or null if the value is not an upload reference. */
export function parseUploadReference(value: unknown): string | null {
  return typeof value === 'string' && value.startsWith(prefix) ? value.slice(prefix.length) : null;
}
