import { pictureWidths, type PictureWidth } from '@vetportal/contract/limits';
import { lookup } from 'mime-types';

export const isPictureKey = (key: string): boolean => (lookup(key) || '').startsWith('image/');

/** Where storage keeps a picture's smaller copy. It has no row, so a backup leaves it out. */
export const toResizedKey = (key: string, width: PictureWidth): string =>
  `resized/${key}.${width}.webp`;

/** The storage keys of every smaller copy that a file may have. */
export const listResizedKeys = (key: string): string[] =>
  isPictureKey(key) ? pictureWidths.map((width) => toResizedKey(key, width)) : [];
