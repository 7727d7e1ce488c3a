import { copyTitleSuffix } from '@vetportal/contract/copies';
import { maxLength } from '@vetportal/contract/limits';

/** Marks a title as a copy's. One that would be too long is cut between whole letters. */
export function toCopyTitle(title: string): string {
  const room = maxLength.title - copyTitleSuffix.length;
  const end = new Intl.Segmenter().segment(title).containing(room)?.index;
  return title.slice(0, end).trimEnd() + copyTitleSuffix;
}

/** Spread over a row that is inserted again, so that it gets its own id and a first revision. */
export const asNewRow = { id: undefined, revision: undefined } as const;
