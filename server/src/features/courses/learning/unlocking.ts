/** A course's chapters in order, each with its lessons in order. */
export type Outline = readonly { id: number; lessons: readonly { id: number }[] }[];

export function isComplete(chapter: Outline[number], completed: ReadonlySet<number>): boolean {
  return chapter.lessons.every(({ id }) => completed.has(id));
}

/** An empty chapter is skipped: it is never open, and blocks nothing. */
const getNonEmptyChapters = (outline: Outline) =>
  outline.filter(({ lessons }) => lessons.length > 0);

/** The first chapter, each that follows a complete one, and each that is permanently `unlocked`. */
export function getOpenChapterIds(
  outline: Outline,
  completed: ReadonlySet<number>,
  unlocked: ReadonlySet<number>,
): Set<number> {
  const chapters = getNonEmptyChapters(outline);
  const open = chapters.filter(({ id }, index) => {
    const previous = chapters[index - 1];
    return !previous || unlocked.has(id) || isComplete(previous, completed);
  });
  return new Set(open.map(({ id }) => id));
}

/**
 * The chapters that completing a lesson unlocks permanently: its own chapter, and the next one if
 * this lesson completes its chapter. `completed` is the set from before this lesson was completed.
 */
export function getUnlocksAfterLesson(
  lessonId: number,
  outline: Outline,
  completed: ReadonlySet<number>,
): number[] {
  const chapters = getNonEmptyChapters(outline);
  const index = chapters.findIndex(({ lessons }) => lessons.some(({ id }) => id === lessonId));
  const [current, next] = [chapters[index], chapters[index + 1]];
  if (!current) return [];
  const endsChapter =
    !completed.has(lessonId) && isComplete(current, new Set(completed).add(lessonId));
  return next && endsChapter ? [current.id, next.id] : [current.id];
}

/**
 * An edit can be undone, so the chapters that it opens are normally not unlocked permanently. The
 * exception is for a course that grows chapter by chapter: if a vet has finished the course and
 * exactly one chapter is incomplete, that chapter is unlocked.
 */
export function getUnlocksAfterEdit(
  outline: Outline,
  { completed, finished }: { completed: ReadonlySet<number>; finished: boolean },
): number[] {
  const incomplete = outline.filter((chapter) => !isComplete(chapter, completed));
  return finished && incomplete.length === 1 ? incomplete.map(({ id }) => id) : [];
}
