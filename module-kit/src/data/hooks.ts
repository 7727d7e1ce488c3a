import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import {
  canUseCollection,
  type CollectionDeclaration,
  type DataSchema,
  type DataValues,
  type SettingsDeclaration,
} from '@vetportal/contract/data';
import { findFaults, withDefaults } from '@vetportal/contract/data-values';
import type { RequestError } from '@vetportal/contract/host';
import type { Paged } from '@vetportal/contract/lists';
import * as calls from '@vetportal/contract/module-data';
import { useMemo } from 'react';
import { useAction, useAnswer, type ApiQuery } from '../api';
import { useHost, useLogin } from '../host';
import type { RowDetails, RowOf, SettingsOf, ValuesOf } from './define-data';

/** The name of the module being built. The webpack and Jest presets define it. */
declare const VETPORTAL_MODULE: string;

const getKey = ({ name }: CollectionDeclaration) => ({
  module: VETPORTAL_MODULE,
  collection: name,
});

const fits = (schema: DataSchema, values: DataValues) =>
  Object.keys(findFaults(schema, values)).length === 0;

function createOutdatedError(): RequestError {
  const message = 'This version of the page cannot read the latest data. Reload the page.';
  return Object.assign(new Error(message), { status: 409, code: 'outdated_release' });
}

/**
 * `query` with `data` in place of its response. No `data` for a response means that this release
 * would misread it, as a fallback, a trial or a tab that was left open might. Unlike a failed
 * refetch, that hides what was loaded before, and so does losing access.
 */
function withData<T>(query: ApiQuery<unknown>, data: T | undefined): ApiQuery<T> {
  const isOutdated = query.data !== undefined && data === undefined;
  const isWithdrawn = query.error?.status === 403 || query.error?.status === 404;
  if (!isOutdated && !isWithdrawn) return { ...query, data } as ApiQuery<T>;
  const failed = { status: 'error', isError: true, isSuccess: false, data: undefined };
  return { ...query, ...failed, error: query.error ?? createOutdatedError() } as ApiQuery<T>;
}

/** Fetches the module's settings, with the default for each that no admin has set. */
export function useSettings<S extends SettingsDeclaration>(settings: S): ApiQuery<SettingsOf<S>> {
  const call = useLogin().audience === 'visitor' ? calls.readPublicSettings : calls.readSettings;
  const query = useAnswer(call, { body: { module: VETPORTAL_MODULE } });
  const stored = query.data?.data;
  const data = useMemo(() => {
    const values = stored && withDefaults(settings, stored);
    return values && fits(settings.schema, values) ? (values as SettingsOf<S>) : undefined;
  }, [settings, stored]);
  return withData(query, data);
}

type SortKey<C extends CollectionDeclaration> = (keyof C['schema']['properties'] & string) | 'id';

export interface RowsOptions<C extends CollectionDeclaration> {
  /** Only this row. */
  id?: number;
  /** Each of these fields has this value or, if it is a list, contains these. */
  where?: Partial<ValuesOf<C>>;
  /** Every word must occur in some field. */
  search?: string | string[];
  /** A field, after a minus sign for descending order. Defaults to `id`, which is oldest first. */
  sort?: SortKey<C> | `-${SortKey<C>}`;
  page?: number;
  /** 10 by default, and at most 100. */
  pageSize?: number;
}

/** Fetches one page of a collection. */
export function useRows<C extends CollectionDeclaration>(
  collection: C,
  { id, where, search = [], sort = 'id', page = 1, pageSize = 10 }: RowsOptions<C> = {},
): ApiQuery<Paged<RowOf<C>>> {
  const call = useLogin().audience === 'visitor' ? calls.listPublicRows : calls.listRows;
  const filter = { row_id: id, where, search: [search].flat() };
  const query = useAnswer(call, {
    query: { page },
    body: { ...getKey(collection), ...filter, sort, page_size: pageSize },
  });
  const stored = query.data;
  const data = useMemo(() => {
    if (!stored?.results.every((row) => fits(collection.schema, row.data))) return undefined;
    return { ...stored, results: stored.results.map((row) => toRow(row) as RowOf<C>) };
  }, [collection, stored]);
  return withData(query, data);
}

function toRow({ id, revision, data, is_mine, updated_at }: calls.StoredRow): RowDetails {
  return { ...data, id, revision, isMine: is_mine, updatedAt: updated_at };
}

/** As for `useAction`. */
export interface RowActionOptions {
  success?: string;
  seconds?: number;
  inlineFailure?: boolean;
}

/** Names a row. With `revision`, a change is refused if the row has changed since. */
interface RowReference {
  id: number;
  revision?: number;
}

type RowAction<Input, Result = Required<RowReference>> = UseMutationResult<
  Result,
  RequestError,
  Input
>;

/** Every field that this release declares, with null for an empty one. */
const toChanges = ({ schema }: CollectionDeclaration, values: DataValues) =>
  Object.fromEntries(Object.keys(schema.properties).map((name) => [name, values[name] ?? null]));

/** Adds a row: `mutate(values)`. */
export function useAddRow<C extends CollectionDeclaration>(
  collection: C,
  options?: RowActionOptions,
): RowAction<ValuesOf<C>> {
  const { mutateAsync } = useAction(calls.addRow, options);
  return useMutation({
    mutationFn: (values) =>
      mutateAsync({ body: { ...getKey(collection), data: toChanges(collection, values) } }),
  });
}

/** Replaces a row's fields: `mutate({ ...row, dose: 5 })`. */
export function useEditRow<C extends CollectionDeclaration>(
  collection: C,
  options?: RowActionOptions,
): RowAction<ValuesOf<C> & RowReference> {
  const { mutateAsync } = useAction(calls.editRow, options);
  return useMutation({
    mutationFn: (row) => {
      const data = toChanges(collection, row);
      return mutateAsync({
        body: { ...getKey(collection), row_id: row.id, revision: row.revision, data },
      });
    },
  });
}

/** Deletes a row: `mutate(row)`. */
export function useDeleteRow(
  collection: CollectionDeclaration,
  options?: RowActionOptions,
): RowAction<RowReference, undefined> {
  const { mutateAsync } = useAction(calls.deleteRow, options);
  return useMutation({
    mutationFn: ({ id, revision }) =>
      mutateAsync({ body: { ...getKey(collection), row_id: id, revision } }),
  });
}

/** Whether the current user may add rows to a collection. */
export function useCanWrite(collection: CollectionDeclaration): boolean {
  const { login, permissions } = useHost();
  return canUseCollection({ ...login, permissions }, 'write', collection);
}
