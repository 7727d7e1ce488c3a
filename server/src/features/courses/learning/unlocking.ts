/** A course's chapters in order, each with its lessons in order. */
export type Outline = readonly { id: number; lessons: readonly { id: number }[] }[];

export function isComplete(chapter: Outline[number], completed: ReadonlySet<number>): boolean {
  return chapter.lessons.every(({ id }) => completed.has(id));
}

/** An empty chapter is skipped: it is never open, and blocks nothing. */
const shownChapters = (outline: Outline) => outline.filter(({ lessons }) => lessons.length > 0);

/** The first chapter, each that follows a complete one, and each that is permanently `unlocked`. */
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
 * The chapters that completing a lesson unlocks permanently: its own chapter, and the next one if
 * this lesson completes its chapter. `completed` is the set from before this lesson was completed.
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
 * An edit can be undone, so the chapters that it opens are normally not unlocked permanently. The
 * exception is for a course that grows chapter by chapter: if a vet has finished the course and
 * exactly one chapter is incomplete, that chapter is unlocked.
 */
export function chaptersEarnedAfterEdit(
  outline: Outline,
  { completed, finished }: { completed: ReadonlySet<number>; finished: boolean },
): number[] {
  const left = outline.filter((chapter) => !isComplete(chapter, completed));
  return finished && left.length === 1 ? left.map(({ id }) => id) : [];
}
