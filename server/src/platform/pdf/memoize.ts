/** Above the vocabulary of a long record. A full cache is emptied, which bounds its memory. */
const maxEntries = 20_000;

/** Remembers the results of a pure function. Callers share a result, so must not change it. */
export function memoize<Input extends (string | number | undefined)[], Result>(
  compute: (...input: Input) => Result,
): (...input: Input) => Result {
  const cache = new Map<string, { result: Result }>();
  return (...input) => {
    const key = input.join('\0');
    let entry = cache.get(key);
    if (!entry) {
      if (cache.size >= maxEntries) cache.clear();
      entry = { result: compute(...input) };
      cache.set(key, entry);
    }
    return entry.result;
  };
}
