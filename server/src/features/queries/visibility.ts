import { pluralize } from '@vetportal/contract/pluralize';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { requireRevision } from '../../platform/db/revisions';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { savePublicPhotos } from './photos';
import { queries, type Query } from './tables';

/** What other vets can see of a thread. */
interface Visibility {
  /** The id of the last public reply, or null for a private thread. */
  publicThrough: number | null;
  /** The ids of the public photos. If omitted, those of a public thread stay as they are. */
  photoIds?: number[] | null;
}

export function assertVisibilityUnchanged(query: Query, seenRevision?: number | null): void {
  requireRevision(
    query.revision,
    seenRevision,
    'Another admin has changed what other vets see of this query. Nothing was changed. Check it, then try again.',
  );
}

/** Saves and audits what other vets can see of a locked thread. */
export async function saveVisibility(
  tx: Db,
  { audit }: Platform,
  admin: Caller,
  query: Query,
  { publicThrough, photoIds }: Visibility,
): Promise<void> {
  const staysPublic = publicThrough !== null && query.publicThrough !== null;
  const chosenIds = publicThrough === null ? [] : (photoIds ?? (staysPublic ? null : []));
  const { shown, hidden } = chosenIds
    ? await savePublicPhotos(tx, query, chosenIds)
    : { shown: 0, hidden: 0 };
  const actions = [
    query.publicThrough !== publicThrough && `Made query ${publicThrough ? 'public' : 'private'}`,
    shown > 0 && `Made ${pluralize(shown, 'query photo')} public`,
    hidden > 0 && `Made ${pluralize(hidden, 'query photo')} private`,
  ].filter((action) => action !== false);
  if (actions.length === 0) return;

  await tx
    .update(queries)
    .set({ publicThrough, revision: query.revision + 1 })
    .where(eq(queries.id, query.id));
  // Erasing an account blanks its text in the audit log, but this one is already erased.
  const subject = query.askerId === null ? 'A query of a deleted account' : query.text;
  for (const action of actions) await audit(tx, admin, action, subject, query.askerId);
}
