import { id } from '@vetportal/contract/fields';
import { and, eq, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../db/database';
import { firstOrNotFound } from '../errors';
import type { Caller } from './access';

/** How to look up a kind of resource that calls refer to by id. */
export interface ResourceLookup {
  label: string;
  id: PgColumn;
  /** The body fields that contain such an id, and the paths whose `:id` is one. */
  idFields: string[];
  /** Narrows the lookup to the rows that this caller may see. */
  visibleTo?: (caller: Caller) => SQL | undefined;
}

/**
 * A 404 takes precedence over a validation error, but a handler never sees invalid input. So the
 * ids in invalid input are looked up here, before the validation error is thrown.
 */
export async function assertResourcesExist(
  db: Db,
  resources: readonly ResourceLookup[],
  { caller, params, routeOptions }: FastifyRequest,
  rawBody: unknown,
): Promise<void> {
  if (!caller) return;
  const body = asObject(rawBody);
  const values = { ...body, ...asObject(body.data), [routeOptions.url ?? '']: asObject(params).id };
  for (const resource of resources) {
    for (const name of resource.idFields.filter((each) => isId(values[each]))) {
      const condition = and(eq(resource.id, id().cast(values[name])), resource.visibleTo?.(caller));
      firstOrNotFound(
        await db.select({ id: resource.id }).from(resource.id.table).where(condition),
        resource.label,
      );
    }
  }
}

// Yup turns an object into text to read it as a number, and some objects make that throw.
const isId = (value: unknown) => typeof value !== 'object' && id().isValidSync(value);

// A form's `data` part is JSON.
function asObject(value: unknown): Record<string, unknown> {
  try {
    return Object(typeof value === 'string' ? JSON.parse(value) : value) as Record<string, unknown>;
  } catch {
    return {};
  }
}
