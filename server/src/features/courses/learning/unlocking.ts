/** A course's chapters in order, each with its lessons in order. */
export type Outline = readonly { id: number; lessons: readonly { id: number }[] }[];

export function isComplete(chapter: Outline[number], completed: ReadonlySet<number>): boolean {
  return chapter.lessons.every(({ id }) => completed.has(id));
}

/** An empty chapter is passed over: it is never open, and blocks nothing. */
const shownChapters = (outline: Outline) => outline.filter(({ lessons }) => lessons.length > 0);

/** The first chapter, each that follows a complete one, and each that is `unlocked` for good. */
export function openChapters(
  outline: Outline,
  completed: ReadonlySet<number>,
  unlocked: ReadonlySet<number>,
): Set<number> {
  const shown = shownChapters(outline);
  const open = shown.filter(({ id }, index) => {
    const previous = shown[index - 1];
    return !previous || unlocked.has(id) || isComplete(previous, completed);
  });
  return new Set(open.map(({ id }) => id));
}

/**
 * The chapters that completing a lesson unlocks for good: its own, which the vet has begun, and the
 * next, if this lesson was the last that its chapter lacked. `completed` is as it was before.
 */
export function chaptersEarnedBy(
  lessonId: number,
  outline: Outline,
  completed: ReadonlySet<number>,
): number[] {
  const shown = shownChapters(outline);
  const index = shown.findIndex(({ lessons }) => lessons.some(({ id }) => id === lessonId));
  const [own, next] = [shown[index], shown[index + 1]];
  if (!own) return [];
  const endsChapter = !completed.has(lessonId) && isComplete(own, new Set(completed).add(lessonId));
  return next && endsChapter ? [own.id, next.id] : [own.id];
}

/**
 * An edit can be undone, so as a rule what it opens is not unlocked for good. The exception is a
 * course that grows chapter by chapter: a vet who has finished it has earned the only one left.
 */
export function chaptersEarnedAfterEdit(
  outline: Outline,
  { completed, finished }: { completed: ReadonlySet<number>; finished: boolean },
): number[] {
  const left = outline.filter((chapter) => !isComplete(chapter, completed));
  return finished && left.length === 1 ? left.map(({ id }) => id) : [];
}
