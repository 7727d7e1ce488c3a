import type {
  CollectionDeclaration,
  DataSchema,
  SettingsDeclaration,
} from '@vetportal/contract/data';

type ValueOf<Field> = Field extends { enum: readonly (infer Choice)[] }
  ? Choice
  : Field extends { type: 'array'; items: infer Item }
    ? ValueOf<Item>[]
    : Field extends { type: 'string' }
      ? string
      : Field extends { type: 'boolean' }
        ? boolean
        : number;

type FieldValues<Fields> = { -readonly [Name in keyof Fields]: ValueOf<Fields[Name]> };

type RequiredName<Schema> = Schema extends { required: readonly (infer Name)[] } ? Name : never;

type SchemaValues<Schema extends DataSchema, All = FieldValues<Schema['properties']>> = Pick<
  All,
  RequiredName<Schema> & keyof All
> &
  Partial<All>;

/** The fields of a collection's rows: `ValuesOf<typeof doses>`. */
export type ValuesOf<C extends CollectionDeclaration> = SchemaValues<C['schema']>;

/** What every row has beside its fields. */
export interface RowDetails {
  id: number;
  revision: number;
  /** The row is private, or the user is the vet who added it. */
  isMine: boolean;
  updatedAt: string;
}

/** A stored row of a collection: `RowOf<typeof doses>`. */
export type RowOf<C extends CollectionDeclaration> = ValuesOf<C> & RowDetails;

/** The values of a module's settings: `SettingsOf<typeof settings>`. */
export type SettingsOf<S extends SettingsDeclaration> = FieldValues<S['schema']['properties']>;

/** Declares a collection, keeping its literal types for the hooks. List it in `defineModule`. */
export function defineCollection<const C extends CollectionDeclaration>(collection: C): C {
  return collection;
}

/** Declares a module's settings, keeping their literal types. Pass them to `defineModule`. */
export function defineSettings<const S extends Omit<SettingsDeclaration, 'order'>>(settings: S): S {
  return { ...settings, order: Object.keys(settings.schema.properties) };
}
