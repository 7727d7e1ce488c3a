import type { ResponseOf } from '@vetportal/contract/call';
import { readArticle } from '@vetportal/contract/library';
import { useAnswer, type ApiQuery } from '@vetportal/module-kit';
import { parseId } from '../../primitives/navigation';

/** Loads the article whose id is in the URL. An invalid id becomes 0, which no article has. */
export function useArticle(id = ''): ApiQuery<ResponseOf<typeof readArticle>> {
  const learning_content_id = parseId(id) ?? 0;
  return useAnswer(readArticle, { body: { learning_content_id } });
}
