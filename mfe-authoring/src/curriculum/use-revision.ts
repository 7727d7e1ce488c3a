import type { AuthoredChapter } from '@vetportal/contract/authoring-curriculum';
import { isEditConflict } from '@vetportal/contract/revisions';
import { useState } from 'react';
import { useCurriculum } from './api';

/** What a form edits, as it is saved at one time. */
export interface Version {
  revision: number;
  /** How to describe it to an admin who is about to replace it. */
  words: string;
  /** The revision also covers other things, so only a change in `words` is a clash. */
  sharesRevision?: boolean;
}

type Save = (revision?: number) => Promise<unknown>;

/**
 * Saves with the revision that was there when the form opened. If another admin got there first,
 * it rejects with what they saved, and the next save replaces that knowingly.
 */
export function useRevision(
  courseId: number,
  versionIn: (chapters: AuthoredChapter[]) => Version | undefined,
): (save: Save) => Promise<void> {
  const { data = [], refetch } = useCurriculum(courseId);
  const [seen, setSeen] = useState(() => versionIn(data));

  return async (save) => {
    try {
      await save(seen?.revision);
    } catch (error) {
      const latest = isEditConflict(error) && versionIn((await refetch()).data ?? []);
      if (!latest || latest.revision === seen?.revision) throw error;
      setSeen(latest);
      if (!latest.sharesRevision || latest.words !== seen?.words) {
        const advice = `It is now ${latest.words}. Save again to replace that with yours.`;
        throw new Error(`${(error as Error).message} ${advice}`, { cause: error });
      }
      await save(latest.revision);
    }
  };
}
