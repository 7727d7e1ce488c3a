// The layout of a backup archive, in order. docs/operators/backup.md describes it.
import { json } from 'node:stream/consumers';
import { array, number, object, string, type InferType } from 'yup';
import { knownMigrations } from '../db/migrations';
import { readArchive } from './archive';

export const format = 1;

export const headerName = 'backup.json';

const headerShape = object({
  format: number().integer().required(),
  /** The schema version: the number of migrations applied. */
  schema: number().integer().min(1).required(),
  madeAt: string().required(),
  /** The last value of each sequence, so that no id or certificate number is issued twice. */
  sequences: object().required(),
  /** Jobs that had not finished. Older backups have none. */
  jobs: array(object({ name: string().required(), data: object().required() })).optional(),
});

export type Header = Omit<InferType<typeof headerShape>, 'sequences'> & {
  sequences: Record<string, string>;
};

export const rowsName = (table: string, part: number): string => `rows/${table}/${part}.jsonl.gz`;
export const tableIn = (name: string): string | undefined => /^rows\/(\w+)\//.exec(name)?.[1];

export const objectName = (key: string): string => `files/${key}`;
export const keyIn = (name: string): string | undefined =>
  /^files\/((?:uploads|modules)(?:\/[\w-][\w.-]*)+)$/.exec(name)?.[1];

/** Throws if the file is not a backup, or was made by a later release. */
export async function readHeader(path: string): Promise<Header> {
  const sent = await firstEntry(path).catch((error: unknown) => {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new Error(`Cannot read ${path}: ${message}`, { cause: error });
    return undefined;
  });
  // Checked before the schema, since a later format may have different fields.
  if (Number(sent?.format) > format || Number(sent?.schema) > knownMigrations().length) {
    throw new Error(`${path} was made by a newer Vet Portal. Upgrade this one, then restore it.`);
  }
  if (!sent || !headerShape.isValidSync(sent, { strict: true })) {
    throw new Error(`${path} is not a Vet Portal backup.`);
  }
  return sent;
}

async function firstEntry(path: string): Promise<Partial<Header> | undefined> {
  for await (const { name, stream } of readArchive(path)) {
    return name === headerName ? ((await json(stream)) as Partial<Header>) : undefined;
  }
  return undefined;
}
