import { id } from '@vetportal/contract/fields';
import { and, eq, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../db/database';
import { found } from '../errors';
import type { Caller } from './access';

/** How to look up a kind of resource that calls refer to by id. */
export interface Subject {
  thing: string;
  id: PgColumn;
  /** The body fields that contain such an id, and the paths whose `:id` is one. */
  namedBy: string[];
  /** Narrows the lookup to the rows that this caller may see. */
  knownTo?: (caller: Caller) => SQL | undefined;
}

/**
 * A 404 takes precedence over a validation error, but a handler never sees invalid input. So the
 * ids in invalid input are looked up here, before the validation error is thrown.
 */
export async function refuseUnknownSubjects(
  db: Db,
  subjects: readonly Subject[],
  { caller, params, routeOptions }: FastifyRequest,
  sent: unknown,
): Promise<void> {
  if (!caller) return;
  const body = asObject(sent);
  const values = { ...body, ...asObject(body.data), [routeOptions.url ?? '']: asObject(params).id };
  for (const subject of subjects) {
    for (const name of subject.namedBy.filter((each) => isId(values[each]))) {
      const named = and(eq(subject.id, id().cast(values[name])), subject.knownTo?.(caller));
      found(await db.select({ id: subject.id }).from(subject.id.table).where(named), subject.thing);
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
