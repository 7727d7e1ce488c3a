import { id } from '@vetportal/contract/fields';
import { and, eq, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../db/database';
import { found } from '../errors';
import type { Caller } from './access';

/** A kind of thing that calls name by its id. */
export interface Subject {
  thing: string;
  id: PgColumn;
  /** The body fields that hold such an id, and the paths whose `:id` is one. */
  namedBy: string[];
  /** Narrows it to the rows that this caller may know of. */
  knownTo?: (caller: Caller) => SQL | undefined;
}

/**
 * "No such thing" comes before every other rule, but a handler never sees input that is invalid.
 * So that input is searched for ids here, before it is refused.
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
