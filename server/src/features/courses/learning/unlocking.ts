/** A course's chapters in order, each with its lessons in order. */
export type Outline = readonly { id: number; lessons: readonly { id: number }[] }[];

export function isComplete(chapter: Outline[number], completed: ReadonlySet<number>): boolean {
  return chapter.lessons.every(({ id }) => completed.has(id));
}

/**
 * The first chapter, each that follows a complete one, and each that was open before. An empty
 * chapter is passed over: it is never open, and blocks nothing.
 */
export function openChapters(
  outline: Outline,
  completed: ReadonlySet<number>,
  openBefore: ReadonlySet<number>,
): Set<number> {
  const shown = outline.filter(({ lessons }) => lessons.length > 0);
  const open = shown.filter(({ id }, index) => {
    const previous = shown[index - 1];
    return !previous || openBefore.has(id) || isComplete(previous, completed);
  });
  return new Set(open.map(({ id }) => id));
}
