/** The fixed duration of lesson types that have no playing time. */
export const nominalSeconds = { 'Reading Material': 600, Quiz: 600 } as const;

export function sumSeconds(lessons: readonly { seconds: number }[]): number {
  return lessons.reduce((sum, lesson) => sum + lesson.seconds, 0);
}

/** A lesson's `duration`: "200 sec". */
export function formatLessonDuration(seconds: number): string {
  return `${seconds} sec`;
}

/** A `course_duration`: hh:mm, rounded up to the minute. */
export function formatCourseDuration(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
