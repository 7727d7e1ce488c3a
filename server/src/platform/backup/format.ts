// The layout of a backup archive, in order. docs/operators/backup.md describes it.
import { json } from 'node:stream/consumers';
import { array, number, object, string, type InferType } from 'yup';
import { readMigrations } from '../db/migrations';
import { readArchive } from './archive';

export const formatVersion = 1;

export const headerName = 'backup.json';

const headerSchema = object({
  format: number().integer().required(),
  /** The schema version: the number of migrations applied. */
  schema: number().integer().min(1).required(),
  madeAt: string().required(),
  /** The last value of each sequence, so that no id or certificate number is issued twice. */
  sequences: object().required(),
  /** Jobs that had not finished. Older backups have none. */
  jobs: array(object({ name: string().required(), data: object().required() })).optional(),
});

export type BackupHeader = Omit<InferType<typeof headerSchema>, 'sequences'> & {
  sequences: Record<string, string>;
};

export const getRowsEntryName = (table: string, part: number): string =>
  `rows/${table}/${part}.jsonl.gz`;
export const parseTableName = (name: string): string | undefined =>
  /^rows\/(\w+)\//.exec(name)?.[1];

export const getObjectEntryName = (key: string): string => `files/${key}`;
export const parseStorageKey = (name: string): string | undefined =>
  /^files\/((?:uploads|modules|source-maps)(?:\/[\w-][\w.-]*)+)$/.exec(name)?.[1];

/** Throws if the file is not a backup, or was made by a later release. */
export async function readHeader(path: string): Promise<BackupHeader> {
  const header = await readHeaderEntry(path).catch((error: unknown) => {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new Error(`Cannot read ${path}: ${message}`, { cause: error });
    return undefined;
  });
  // Checked before the schema, since a later format may have different fields.
  if (Number(header?.format) > formatVersion || Number(header?.schema) > readMigrations().length) {
    throw new Error(`${path} was made by a newer Vet Portal. Upgrade this one, then restore it.`);
  }
  if (!header || !headerSchema.isValidSync(header, { strict: true })) {
    throw new Error(`${path} is not a Vet Portal backup.`);
  }
  return header;
}

async function readHeaderEntry(path: string): Promise<Partial<BackupHeader> | undefined> {
  for await (const { name, stream } of readArchive(path)) {
    return name === headerName ? ((await json(stream)) as Partial<BackupHeader>) : undefined;
  }
  return undefined;
}
