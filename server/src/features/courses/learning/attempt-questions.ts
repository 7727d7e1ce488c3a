import { createHash } from 'node:crypto';
import { hasReferenceByPlace, isSummaryOption, refersUpward } from './option-references';

interface Item {
  id: number;
  text: string;
}

export interface Selection {
  /** Secret, and the same for as long as the attempt lasts. */
  seed: string;
  draw: number | null;
  shuffle: boolean;
}

/** An item's rank depends on no other item, so an edit of the quiz leaves the rest in order. */
function sortBySeed<T extends Item>(items: T[], seed: string): T[] {
  return items
    .map((item) => ({ item, rank: createHash('sha256').update(`${seed} ${item.id}`).digest() }))
    .sort((a, b) => a.rank.compare(b.rank))
    .map(({ item }) => item);
}

function shuffleOptions<T extends Item>(question: string, options: T[], seed: string): T[] {
  const texts = options.map(({ text }) => text);
  if (hasReferenceByPlace(question, texts)) return options;

  const placed: T[] = [];
  const summaries: T[] = [];
  let pending: T[] = [];
  for (const option of options) {
    if (!isSummaryOption(option.text)) pending.push(option);
    else summaries.push(option);
    // "Both of the above" in third place means the first two, so no later option may pass it.
    if (refersUpward(option.text) && placed.length + pending.length >= 2) {
      placed.push(...sortBySeed(pending, seed), ...summaries.splice(0));
      pending = [];
    }
  }
  return [...placed, ...sortBySeed(pending, seed), ...summaries];
}

/** The questions of one attempt, in the order in which the vet gets them. */
export function selectQuestions<Question extends Item & { options: Item[] }>(
  pool: Question[],
  { seed, draw, shuffle }: Selection,
): Question[] {
  if (draw === null && !shuffle) return pool;
  const drawn = sortBySeed(pool, `${seed} questions`).slice(0, draw ?? undefined);
  if (!shuffle) return pool.filter((question) => drawn.includes(question));
  return drawn.map((question) => ({
    ...question,
    options: shuffleOptions(question.text, question.options, `${seed} options`),
  }));
}
