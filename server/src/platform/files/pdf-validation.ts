import { readFile } from 'node:fs/promises';
import { ValidationError } from '../errors';
import { createDamagedFileError } from './damaged-file-error';

/** Throws if the viewer could not open the PDF. One that only forbids editing is fine. */
export async function assertReadablePdf(path: string): Promise<void> {
  const content = await readFile(path);
  // pdf.js would accept a truncated file. A complete one has no object after its last EOF marker.
  const end = content.lastIndexOf('%%EOF');
  if (end < 0 || content.includes(' 0 obj', end)) throw createDamagedFileError('PDF');

  const { getResolvedPDFJS } = await import('unpdf');
  const { getDocument } = await getResolvedPDFJS();
  const loadingTask = getDocument({ data: new Uint8Array(content), verbosity: 0 });
  try {
    await (await loadingTask.promise).getPage(1);
  } catch (error) {
    if ((error as Error).name !== 'PasswordException') throw createDamagedFileError('PDF');
    throw new ValidationError('This PDF is protected by a password. Upload a copy without one.');
  } finally {
    await loadingTask.destroy();
  }
}
