import { posix } from 'node:path';
import { MB } from '@vetportal/contract/limits';
import AdmZip from 'adm-zip';
import { TooLargeError, UnsupportedTypeError, ValidationError } from '../errors';
import { findAll, parseXml, type ElementReader, type XmlElement } from './xml';

/** Of the parts that are read. Pictures are never unpacked, so they do not count. */
export const maxUnpackedBytes = 20 * MB;

/** One XML file inside an Office file. */
export interface OfficePart {
  /** The root element. */
  xml: XmlElement;
  /** Reads the part that this one refers to by that id, or by that type, such as `styles`. */
  readRelated: (idOrType: string | undefined, reader?: ElementReader) => OfficePart | undefined;
}

const zipSignature = 'PK\x03\x04';
/** Starts an .xls or .doc file, and a newer one that has a password. */
const compoundSignature = '\xd0\xcf\x11\xe0';

const getSignature = (file: Buffer): string => file.toString('latin1', 0, 4);

export const isOfficeFile = (file: Buffer): boolean =>
  [zipSignature, compoundSignature].includes(getSignature(file));

/** The main part of an Office file. Its root is `workbook` for Excel and `document` for Word. */
export function openOfficeFile(file: Buffer, maxBytes = maxUnpackedBytes): OfficePart {
  if (getSignature(file) === compoundSignature) {
    throw new UnsupportedTypeError(
      file.includes('EncryptedPackage', 0, 'utf16le')
        ? 'This file is protected by a password. Save a copy without one, then try that.'
        : 'This is an old Office file (.xls or .doc). Save it as .xlsx or .docx, then try again.',
    );
  }
  const entries = new Map(
    rejectIfDamaged(() => new AdmZip(file).getEntries()).map((entry) => [
      entry.entryName.toLowerCase(),
      entry,
    ]),
  );
  let unpackedBytes = 0;

  function readXml(path: string, reader?: ElementReader): XmlElement | undefined {
    const entry = entries.get(path.slice(1).toLowerCase());
    if (!entry) return undefined;
    // adm-zip stops inflating at the declared size, so a file cannot get past the cap by lying.
    unpackedBytes += Math.max(entry.header.size, entry.header.compressedSize);
    if (unpackedBytes > maxBytes) {
      throw new TooLargeError(
        `This file holds more than ${maxBytes / MB} MB once unpacked. Copy what is needed into a new file, then try that.`,
      );
    }
    return parseXml(rejectIfDamaged(() => entry.getData()).toString(), reader).children[0];
  }

  function createRelatedReader(path: string): OfficePart['readRelated'] {
    const { dir, base } = posix.parse(path);
    const relations = findAll(readXml(posix.join(dir, '_rels', `${base}.rels`)), 'Relationship');
    return (idOrType, reader) => {
      const target = relations.find(
        ({ attributes: { Id, Type = '' } }) =>
          idOrType && [Id, posix.basename(Type)].includes(idOrType),
      )?.attributes.Target;
      if (!target) return undefined;
      const targetPath = posix.resolve(dir, target);
      const xml = targetPath.endsWith('.xml') ? readXml(targetPath, reader) : undefined;
      return xml && { xml, readRelated: createRelatedReader(targetPath) };
    };
  }

  const main = createRelatedReader('/')('officeDocument');
  if (main && ['workbook', 'document'].includes(main.xml.name)) return main;
  throw new UnsupportedTypeError(
    'This is not an Excel or Word file. Save it as .xlsx, .docx or CSV, then try again.',
  );
}

function rejectIfDamaged<Result>(unzip: () => Result): Result {
  try {
    return unzip();
  } catch {
    throw new ValidationError('This file is cut off or damaged. Save it again, then try that.');
  }
}
