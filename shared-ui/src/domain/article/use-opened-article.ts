import type { Answer } from '@vetportal/contract/call';
import { readArticle } from '@vetportal/contract/library';
import { useAnswer, type AnswerQuery } from '@vetportal/module-kit';
import { readId } from '../../primitives/navigation';

/** The article whose id is in the address. Whatever is no id reads as one that no article has. */
export function useOpenedArticle(id = ''): AnswerQuery<Answer<typeof readArticle>> {
  const learning_content_id = readId(id) ?? 0;
  return useAnswer(readArticle, { body: { learning_content_id } });
}
