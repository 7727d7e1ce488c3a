import type { Answer } from '@vetportal/contract/call';
import { readArticle } from '@vetportal/contract/library';
import { useAnswer, type AnswerQuery } from '@vetportal/module-kit';
import { readId } from '../../primitives/navigation';

/** Loads the article whose id is in the URL. An invalid id becomes 0, which no article has. */
export function useOpenedArticle(id = ''): AnswerQuery<Answer<typeof readArticle>> {
  const learning_content_id = readId(id) ?? 0;
  return useAnswer(readArticle, { body: { learning_content_id } });
}
