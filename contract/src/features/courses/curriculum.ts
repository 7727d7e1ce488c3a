export const fileLessonTypes = ['Video', 'Audio', 'Reading Material'] as const;
export const lessonTypes = [...fileLessonTypes, 'Quiz'] as const;

/** A lesson's `file_type` in the API. */
export type LessonType = (typeof lessonTypes)[number];

/** A type of lesson that consists of one file. */
export type FileLessonType = (typeof fileLessonTypes)[number];

/** The kind of file that each lesson type contains. */
export const lessonFileKinds = {
  Video: 'video',
  Audio: 'audio',
  'Reading Material': 'pdf',
} as const;
