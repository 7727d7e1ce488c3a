export const MB = 1_048_576;

/** Rows on one page of any list. */
export const pageSize = 10;

/** The most characters that each kind of text may have. */
export const maxLength = {
  email: 255,
  password: 255,
  personName: 100,
  city: 60,
  clinicName: 150,
  address: 200,
  registrationNumber: 30,
  category: 60,
  title: 100,
  description: 300,
  courseDescription: 2000,
  qualification: 30,
  personDescription: 100,
  chapterName: 300,
  lessonName: 300,
  question: 2000,
  option: 500,
  explanation: 2000,
  articleTitle: 150,
  articleDescription: 150,
  articleAuthors: 100,
  teaser: 100,
  url: 2048,
  query: 2000,
  reply: 2000,
  terms: 30_000,
  portalName: 60,
  announcementSubject: 150,
  announcement: 10_000,
  choice: 60,
  rejectionReason: 500,
  search: 200,
  filterValue: 150,
} as const;

/** The most entries that a filter or a selection may have. */
export const maxListLength = 200;

/** The most bytes of JSON, or of one text part, in a call. */
export const maxBodyBytes = 2 * MB;

/** The most bytes of a form, not counting the files that its call takes. */
export const maxFormBytes = 8 * MB;

/** The most parts that a form may have, and how many of them may be text. */
export const maxFormParts = { parts: 1000, fields: 600 };

/** The most characters of an Idempotency-Key header. */
export const maxIdempotencyKeyLength = 255;

/** The maximum nesting depth of the arrays and objects in a request. */
export const maxDepth = 12;

/** The most values of any kind in one call. The largest quiz has about 81,000. */
export const maxValues = 100_000;

/** Before trimming, a string or a list may be twice its own length limit (if any), plus this. */
export const rawLengthMargin = 1000;

/** The most words in a search: as many as fit in the box. Each costs the database a comparison. */
export const maxSearchWords = maxLength.search / 2;

/** What may be uploaded. A file of exactly `maxBytes` is accepted. A video's is a default. */
export const fileKinds = {
  image: { maxBytes: 5 * MB, extensions: ['jpg', 'jpeg', 'png', 'webp'] },
  video: { maxBytes: 2048 * MB, extensions: ['mp4', 'mov', 'webm'] },
  audio: { maxBytes: 50 * MB, extensions: ['mp3', 'm4a', 'wav'] },
  pdf: { maxBytes: 25 * MB, extensions: ['pdf'] },
} as const;

/** A kind of file that the portal stores. */
export type FileKind = keyof typeof fileKinds;

/** The most bytes that a file of each kind may have on one portal. */
export type FileSizeLimits = Record<FileKind, number>;

/** The limits of a portal whose operator allows videos of `maxVideoBytes`. */
export function getFileSizeLimits(
  maxVideoBytes: number = fileKinds.video.maxBytes,
): FileSizeLimits {
  const { image, audio, pdf } = fileKinds;
  return { image: image.maxBytes, video: maxVideoBytes, audio: audio.maxBytes, pdf: pdf.maxBytes };
}

/** The pixels that a picture is shrunk to fit: twice a card's width, and A4 at 145 dots an inch. */
export const maxPictureSize = { width: 1200, height: 1800 } as const;

/** The widths in which a stored picture is also served, as WebP. */
export const pictureWidths = [400, 800] as const;
export type PictureWidth = (typeof pictureWidths)[number];

export const fileTooLargeMessage = 'File size limit exceeded.';

/** The error message for a photo in the format that iPhones and some other phones use. */
export const heicPictureMessage =
  'HEIC photos cannot be used. Save this one as a JPEG, or take a screenshot of it, and upload that.';

/** The error message for a file that is none of `kinds`. */
export function formatFileTypeError(kinds: readonly FileKind[]): string {
  const names = kinds.map((kind) => (kind === 'pdf' ? 'PDF' : kind));
  return `Please upload ${names.join(' or ')} of accepted formats`;
}
