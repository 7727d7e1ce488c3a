import type { ReactNode } from 'react';
import { truncate } from '../format/words';

const maxLetters = 55;

/** An article's title as its page's heading. A long one is cut, and whole in the tooltip. */
export function ArticleTitle({ title }: { title: string }): ReactNode {
  return <span title={title}>{truncate(title, maxLetters)}</span>;
}
