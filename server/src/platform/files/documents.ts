import { readFile } from 'node:fs/promises';
import { ValidationError } from '../errors';
import { damaged } from './damage';

/** Throws if the viewer could not open the PDF. One that only forbids editing is fine. */
export async function checkDocument(path: string): Promise<void> {
  const content = await readFile(path);
  // pdf.js would accept a truncated file. A complete one has no object after its last EOF marker.
  const end = content.lastIndexOf('%%EOF');
  if (end < 0 || content.includes(' 0 obj', end)) throw damaged('PDF');

  const { getResolvedPDFJS } = await import('unpdf');
  const { getDocument } = await getResolvedPDFJS();
  const opening = getDocument({ data: new Uint8Array(content), verbosity: 0 });
  try {
    await (await opening.promise).getPage(1);
  } catch (error) {
    if ((error as Error).name !== 'PasswordException') throw damaged('PDF');
    throw new ValidationError('This PDF is protected by a password. Upload a copy without one.');
  } finally {
    await opening.destroy();
  }
}
