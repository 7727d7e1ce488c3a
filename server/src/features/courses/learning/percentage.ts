interface LessonCounts {
  completed: number;
  lessons: number;
  /** Whether the course was ever finished. Adding lessons later does not undo that. */
  finished: boolean;
}

/** Rounded down, so that 100 means everything. A course with no lessons cannot be finished. */
export function calculatePercentage({ completed, lessons, finished }: LessonCounts): number {
  if (finished) return 100;
  return lessons && Math.floor((Math.min(completed, lessons) * 100) / lessons);
}
