import { maxCreators, type CreatorInput } from '@vetportal/contract/authoring';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ValidationError } from '../../../platform/errors';
import { creators, type Creator } from '../tables';

type CreatorDraft = Pick<Creator, 'name' | 'qualification' | 'description'> & { id?: number };

/**
 * Entries without `is_add`, `is_edit` or `is_delete` flags replace the saved list. If any entry has
 * a flag, the entries are applied to the saved list as changes.
 */
export function mergeCreators(saved: CreatorDraft[], entries: CreatorInput[]): CreatorDraft[] {
  const unmentioned = new Map(saved.map((creator) => [creator.id, creator]));
  const changed = new Map<number, CreatorDraft>();
  const listed: CreatorDraft[] = [];
  for (const entry of entries) {
    const requestedId = entry.is_add ? undefined : (entry.speaker_id ?? undefined);
    const id = unmentioned.delete(requestedId) ? requestedId : undefined;
    if (entry.is_delete) continue;
    const creator = {
      id,
      name: entry.speaker_name,
      qualification: entry.speaker_qualification,
      description: entry.speaker_description,
    };
    listed.push(creator);
    if (id !== undefined) changed.set(id, creator);
  }
  const flags = entries.flatMap((entry) => [entry.is_add, entry.is_edit, entry.is_delete]);
  if (!flags.includes(true)) return listed;
  return [
    ...saved.flatMap(({ id = 0 }) => changed.get(id) ?? unmentioned.get(id) ?? []),
    ...listed.filter(({ id }) => id === undefined),
  ];
}

export async function saveCreators(
  tx: Db,
  courseId: number,
  entries: CreatorInput[],
): Promise<void> {
  const saved = await tx.delete(creators).where(eq(creators.courseId, courseId)).returning();
  const merged = mergeCreators(
    saved.sort((a, b) => a.position - b.position),
    entries,
  );
  if (merged.length === 0 || merged.length > maxCreators) {
    throw new ValidationError(`A course needs from 1 to ${maxCreators} creators`, {
      field: 'data.speaker',
    });
  }
  await tx
    .insert(creators)
    .values(merged.map((creator, position) => ({ ...creator, courseId, position })));
}
