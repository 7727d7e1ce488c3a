export const fileLessonTypes = ['Video', 'Audio', 'Reading Material'] as const;
export const lessonTypes = [...fileLessonTypes, 'Quiz'] as const;

/** What a lesson is. */
export type LessonType = (typeof lessonTypes)[number];

/** A type of lesson that consists of one file. */
export type FileLessonType = (typeof fileLessonTypes)[number];

/** The kind of file that each type of lesson holds. */
export const fileKindOf = { Video: 'video', Audio: 'audio', 'Reading Material': 'pdf' } as const;
