import { photoParts, type Photo } from '@vetportal/contract/queries';
import { and, eq, inArray, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../platform/db/database';
import { ConflictError } from '../../platform/errors';
import { serveRevocableFiles } from '../../platform/files/download';
import type { StoredFile } from '../../platform/files/files';
import { filesPath } from '../../platform/files/signed-urls';
import { files as storedFiles } from '../../platform/files/tables';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { queries, queryPhotos, type Query } from './tables';

type PhotoRow = typeof queryPhotos.$inferSelect;

export type NewPhoto = Pick<PhotoRow, 'file' | 'thumbnail'>;

export type ThreadPhoto = Pick<PhotoRow, 'id' | 'file' | 'thumbnail' | 'isPublic'>;

const publicPhotosPath = `${filesPath}query-photos/`;

const isOfQuery = eq(queryPhotos.queryId, queries.id);
const isPublicPhoto = and(eq(queryPhotos.isPublic, true), isNotNull(queries.publicThrough));

/** Other vets get addresses of their own, which stop working once the photo is private again. */
export function servePublicPhotos(app: FastifyInstance, platform: Platform): void {
  const { key } = storedFiles;
  const hasKey = or(eq(queryPhotos.file, key), eq(queryPhotos.thumbnail, key));
  serveRevocableFiles(
    app,
    platform,
    publicPhotosPath,
    () => sql`exists (select from ${queryPhotos} join ${queries} on ${isOfQuery}
      where ${and(hasKey, isPublicPhoto)})`,
  );
}

/** Adds a thumbnail to each photo of a request. Call it before the transaction. */
export async function preparePhotos(
  { files }: Platform,
  asker: Caller,
  uploads: ReadonlyMap<string, StoredFile>,
): Promise<NewPhoto[]> {
  const photos = [];
  for (const picture of photoParts.flatMap((part) => uploads.get(part) ?? [])) {
    const thumbnail = await files.addThumbnail(picture, asker.id);
    photos.push({ file: picture.key, thumbnail: thumbnail.key });
  }
  return photos;
}

/** The photos of the thread in the outer query. `toPhotoResponses` withholds the private ones. */
export const photosSql: SQL<ThreadPhoto[]> = sql`(
  select coalesce(json_agg(json_build_object(
    'id', ${queryPhotos.id},
    'file', ${queryPhotos.file},
    'thumbnail', ${queryPhotos.thumbnail},
    'isPublic', ${isPublicPhoto}
  ) order by ${queryPhotos.id}), '[]')
  from ${queryPhotos} where ${isOfQuery})`;

export function toPhotoResponses(
  { signer, files }: Platform,
  photos: ThreadPhoto[],
  seesPrivate: boolean,
): Photo[] {
  const toUrl = (key: string) =>
    seesPrivate ? files.personalUrl(key) : signer.url(publicPhotosPath + key);
  return photos
    .filter((photo) => seesPrivate || photo.isPublic)
    .map((photo) => ({
      photo_id: photo.id,
      sas_photo_path: toUrl(photo.file),
      sas_thumbnail_path: toUrl(photo.thumbnail),
      is_public: photo.isPublic,
    }));
}

/** Makes exactly the photos `ids` of a locked query public. Returns how many changed each way. */
export async function savePublicPhotos(
  tx: Db,
  query: Query,
  ids: number[],
): Promise<{ shown: number; hidden: number }> {
  const isInQuery = eq(queryPhotos.queryId, query.id);
  const photos = await tx.select().from(queryPhotos).where(isInQuery);
  if (!ids.every((id) => photos.some((photo) => photo.id === id))) {
    throw new ConflictError('This query does not have one of those photos. Nothing was changed.', {
      field: 'public_photos',
    });
  }
  const changed = photos.filter((photo) => photo.isPublic !== ids.includes(photo.id));
  if (changed.length > 0) {
    await tx
      .update(queryPhotos)
      .set({ isPublic: inArray(queryPhotos.id, ids) })
      .where(isInQuery);
  }
  const hidden = changed.filter((photo) => photo.isPublic).length;
  return { shown: changed.length - hidden, hidden };
}

/** Deletes these queries' photos, with their files. */
export async function deletePhotos(tx: Db, { files }: Platform, queryIds: number[]): Promise<void> {
  const photos = await tx
    .delete(queryPhotos)
    .where(inArray(queryPhotos.queryId, queryIds))
    .returning();
  const keys = photos.flatMap(({ file, thumbnail }) => [file, thumbnail]);
  if (keys.length > 0) await files.release(tx, keys);
}

export const countPublicPhotos = (db: Db, query: Query): Promise<number> =>
  db.$count(queryPhotos, and(eq(queryPhotos.queryId, query.id), eq(queryPhotos.isPublic, true)));
