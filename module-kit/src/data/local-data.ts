// A stand-in for the portal's storage, for tests and the development server. It applies the
// portal's own rules of access and validity, but not its limits on the number of rows.
import type { Call, Validated } from '@vetportal/contract/call';
import {
  canReadSettings,
  canUseCollection,
  type CollectionDeclaration,
  type DataDeclaration,
  type DataSchema,
  type DataUser,
  type DataValues,
} from '@vetportal/contract/data';
import {
  applyChanges,
  findWriteFaults,
  toErrorFields,
  toSettingsSchema,
} from '@vetportal/contract/data-values';
import type { Failure } from '@vetportal/contract/host';
import * as calls from '@vetportal/contract/module-data';
import { revisionConflictCode } from '@vetportal/contract/revisions';
import { selectLocalRows, type LocalRow } from './local-rows';

/** One module's data. It is plain JSON. */
export interface LocalData {
  settings: { revision: number; data: DataValues };
  rows: LocalRow[];
  lastId: number;
}

export const createLocalData = (): LocalData => ({
  settings: { revision: 1, data: {} },
  rows: [],
  lastId: 0,
});

export interface LocalRequest {
  url: string;
  body: unknown;
  user: DataUser & { id?: number };
}

function fail(status: number, message: string, details?: Omit<Failure, 'message'>): never {
  throw Object.assign(new Error(message), { status, ...details });
}

const refuse = () => fail(403, 'This module does not let your account do this.');

function requireValidWrite(schema: DataSchema, stored: DataValues, changes: DataValues) {
  const faults = findWriteFaults([{ version: '', schema }], stored, changes);
  const [message] = Object.values(faults);
  if (message) fail(400, message, { fields: toErrorFields(faults) });
  return applyChanges(stored, changes);
}

function requireRevision(current: number, seen?: number | null): void {
  if (typeof seen === 'number' && seen !== current)
    fail(409, 'This has changed meanwhile.', { code: revisionConflictCode });
}

/** Adds a row, whatever the collection's rules of access say. */
export function insertLocalRow(
  local: LocalData,
  { name, schema }: CollectionDeclaration,
  values: DataValues,
  ownerId?: number,
): { id: number; revision: number } {
  const data = requireValidWrite(schema, {}, values);
  const saved = { id: ++local.lastId, revision: 1 };
  local.rows.push({ ...saved, collection: name, ownerId, data, updatedAt: new Date().toJSON() });
  return saved;
}

/** Answers a call for a module's data as the portal would, and changes `local` in place. */
export function answerLocally(
  { settings, collections = [] }: DataDeclaration,
  local: LocalData,
  { url, body, user }: LocalRequest,
): unknown {
  const { pathname, searchParams } = new URL(url, 'http://localhost');
  const readBody = <C extends Call>(call: C) =>
    call.body?.validateSync(body) as Validated<C, 'body'>;
  const requireSettings = () => settings ?? fail(404, 'There is no such module with settings.');

  function open(name: string, action: 'read' | 'write') {
    const collection =
      collections.find((each) => each.name === name) ?? fail(404, 'There is no such collection.');
    if (!canUseCollection(user, action, collection)) refuse();
    const rows = local.rows.filter(
      (row) => row.collection === name && (collection.kind === 'shared' || row.ownerId === user.id),
    );
    return { collection, rows };
  }

  function openRow(input: Validated<typeof calls.deleteRow, 'body'>) {
    const { collection, rows } = open(input.collection, 'write');
    const row = rows.find(({ id }) => id === input.row_id) ?? fail(404, 'There is no such row.');
    if (user.audience !== 'admin' && row.ownerId !== user.id) refuse();
    requireRevision(row.revision, input.revision);
    return { collection, row };
  }

  switch (pathname) {
    case calls.listRows.path:
    case calls.listPublicRows.path: {
      const input = { ...readBody(calls.listRows), page: Number(searchParams.get('page') ?? 1) };
      return selectLocalRows(open(input.collection, 'read').rows, input, user.id);
    }
    case calls.addRow.path: {
      const input = readBody(calls.addRow);
      const { collection } = open(input.collection, 'write');
      const isOwned = collection.kind === 'private' || user.audience !== 'admin';
      return insertLocalRow(local, collection, input.data, isOwned ? user.id : undefined);
    }
    case calls.editRow.path: {
      const input = readBody(calls.editRow);
      const { collection, row } = openRow(input);
      row.data = requireValidWrite(collection.schema, row.data, input.data);
      row.updatedAt = new Date().toJSON();
      return { id: row.id, revision: ++row.revision };
    }
    case calls.deleteRow.path:
      local.rows.splice(local.rows.indexOf(openRow(readBody(calls.deleteRow)).row), 1);
      return undefined;
    case calls.readSettings.path:
    case calls.readPublicSettings.path:
      return canReadSettings(user, requireSettings()) ? local.settings : refuse();
    case calls.saveModuleSettings.path: {
      const input = readBody(calls.saveModuleSettings);
      if (!user.permissions?.includes(calls.saveModuleSettings.permission)) refuse();
      const { revision, data } = local.settings;
      requireRevision(revision, input.revision);
      const schema = toSettingsSchema(requireSettings());
      local.settings = {
        revision: revision + 1,
        data: requireValidWrite(schema, data, input.data),
      };
      return local.settings;
    }
    default:
      return fail(404, 'There is no such call.');
  }
}
