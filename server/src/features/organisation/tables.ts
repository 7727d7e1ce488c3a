import { boolean, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { fileKey } from '../../platform/files/tables';

/** What is needed to lay a stored picture out. The size is in pixels. */
export interface PictureShape {
  width: number;
  height: number;
  /** It is pale on a transparent ground, and so needs a dark one. */
  isLight: boolean;
}

export const pictureShapeColumn = () => jsonb().$type<PictureShape>();

/** One row, once an admin has saved the settings. */
export const organisation = pgTable('organisation', {
  id: integer().primaryKey(),
  name: text().notNull(),
  contactAddress: text().notNull(),
  /** Empty for the default name. */
  portalName: text().notNull().default(''),
  /** #rrggbb, or empty for the default. */
  mainColor: text().notNull().default(''),
  logo: fileKey(),
  logoShape: pictureShapeColumn(),
  philippineLogo: fileKey(),
  philippineLogoShape: pictureShapeColumn(),
  signatoryName: text().notNull().default(''),
  signatoryTitle: text().notNull().default(''),
  signature: fileKey(),
  signatureShape: pictureShapeColumn(),
  /** Visitors may see what courses, webinars and articles are about. */
  publicPages: boolean().notNull().default(false),
  revision: revision(),
});

/** Every version is kept as it was, because a vet's consent names one. */
export const privacyTerms = pgTable('privacy_terms', {
  version: integer().primaryKey(),
  text: text().notNull(),
  /** Null for the terms that the portal starts with. */
  publishedAt: timestampColumn(),
});
