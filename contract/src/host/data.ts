// What a manifest declares about a module's settings and collections.
import type { Audience } from './audience';
import { countries, type Country } from './countries';
import type { Permission } from './permissions';

interface Labelled<Value> {
  /** The field's label in forms and messages. Defaults to its name. */
  title?: string;
  /** The hint under it. */
  description?: string;
  /** A setting's value until an admin changes it, or what the form for a new row starts with. */
  default?: Value;
}

export interface TextSchema extends Labelled<string> {
  type: 'string';
  minLength?: number;
  maxLength?: number;
  enum?: readonly string[];
  /** A day, as YYYY-MM-DD. */
  format?: 'date';
}

export interface NumberSchema extends Labelled<number> {
  type: 'number' | 'integer';
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
}

export interface BooleanSchema extends Labelled<boolean> {
  type: 'boolean';
}

export interface ListSchema extends Labelled<readonly string[]> {
  type: 'array';
  items: Pick<TextSchema, 'type' | 'enum' | 'maxLength'>;
  minItems?: number;
  maxItems?: number;
}

export type FieldSchema = TextSchema | NumberSchema | BooleanSchema | ListSchema;

/**
 * The part of JSON Schema that the portal accepts. It has no reference, pattern or nesting, so
 * checking a value takes one pass over it, and every schema can be shown as a form.
 */
export interface DataSchema {
  type: 'object';
  properties: Readonly<Record<string, FieldSchema>>;
  required?: readonly string[];
  /** True if this release can safely ignore fields of other releases. Defaults to false. */
  additionalProperties?: boolean;
}

/** The fields of a row, or a module's settings, by name. */
export type DataValues = Record<string, unknown>;

/** Who may read, or write, a collection. */
export interface DataAccess {
  audience: readonly Audience[];
  /** What an admin needs. Other audiences are not affected. */
  permission?: Permission;
}

/** A table that the portal stores for a module. */
export interface CollectionDeclaration {
  /** Identifies the stored rows, so another name is another collection. */
  name: string;
  /** What people see it called. */
  title: string;
  /** Everyone who may read a shared collection sees all its rows. A private row is its owner's. */
  kind: 'shared' | 'private';
  schema: DataSchema;
  /** Defaults to vets and admins if it is shared, and to vets if it is private. */
  read?: DataAccess;
  /** Defaults to master admins if it is shared, and to vets if it is private. */
  write?: DataAccess;
  /** The countries that a shared collection concerns, all by default. Its admins need them all. */
  countries?: readonly Country[];
}

/** A module's settings, which master admins edit. Each has a `default`. */
export interface SettingsDeclaration {
  schema: Pick<DataSchema, 'type' | 'properties'>;
  /** Defaults to everyone who is logged in. */
  read?: { audience: readonly Audience[] };
  /** The names in the order of the form, since a stored manifest does not keep the order of keys. */
  order?: readonly string[];
}

/** The part of a manifest that declares data. */
export interface DataDeclaration {
  settings?: SettingsDeclaration;
  collections?: readonly CollectionDeclaration[];
}

export const dataLimits = {
  collections: 20,
  fields: 40,
  choices: 200,
  declarationLength: 50_000,
  defaultTextLength: 1000,
  textLength: 4000,
  listLength: 100,
  /** The most characters of one row, or of a module's settings, as JSON. */
  rowLength: 8000,
  sharedRows: 2000,
  /** In a shared collection that vets write to, so that one of them cannot fill it. */
  sharedRowsPerVet: 50,
  privateRowsPerVet: 500,
  pageSize: 100,
} as const;

/** Who is asking for a module's data. */
export interface DataUser {
  audience: Audience;
  permissions?: readonly Permission[];
  adminCountries?: readonly Country[];
}

function getAccess(collection: CollectionDeclaration, action: 'read' | 'write'): DataAccess {
  const sharedAudience: Audience[] = action === 'read' ? ['vet', 'admin'] : ['admin'];
  return (
    collection[action] ?? { audience: collection.kind === 'shared' ? sharedAudience : ['vet'] }
  );
}

/** Whether `user` may read or write a collection. The server and the kit both ask this. */
export function canUseCollection(
  user: DataUser,
  action: 'read' | 'write',
  collection: CollectionDeclaration,
): boolean {
  const { audience, permission } = getAccess(collection, action);
  if (!audience.includes(user.audience)) return false;
  if (user.audience !== 'admin') return true;
  const has = (needed: Permission) => user.permissions?.includes(needed) ?? false;
  // What every vet may read is no secret from an admin, whatever their countries.
  if (collection.kind === 'private' || (action === 'read' && audience.includes('vet')))
    return !permission || has(permission);
  return (
    has(permission ?? 'settings.manage') &&
    (collection.countries ?? countries).every((country) => user.adminCountries?.includes(country))
  );
}

export function canReadSettings(user: DataUser, { read }: SettingsDeclaration): boolean {
  return read ? read.audience.includes(user.audience) : user.audience !== 'visitor';
}

/** The most rows of a collection that one account may own. */
export function getMaxOwnRows({ kind }: CollectionDeclaration): number {
  return kind === 'private' ? dataLimits.privateRowsPerVet : dataLimits.sharedRowsPerVet;
}
