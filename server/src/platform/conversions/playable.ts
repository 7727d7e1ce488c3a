import type { Rendition, RenditionName } from '@vetportal/contract/renditions';
import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../db/database';
import type { Files } from '../files/files';
import { files } from '../files/tables';
import { conversions } from './tables';

/** Comes before the extension in the key of a video that phones cannot play as it was uploaded. */
export const unplayableMark = 'unplayable';

export const isUnplayable = (key: string): boolean => key.includes(`.${unplayableMark}.`);

/** What is served at the address of such a video, once it has been converted. */
export async function findPlayableKey(db: Db, source: string): Promise<string | null> {
  const [row] = await db
    .select({ high: conversions.high })
    .from(conversions)
    .where(eq(conversions.source, source));
  return row?.high ?? null;
}

export interface StoredRenditions {
  poster: string | null;
  list: { name: RenditionName; key: string; bytes: number }[];
}

/** The renditions of the video with this key, or null if it has none yet. */
export const renditionsSql = (key: SQLWrapper): SQL<StoredRenditions | null> => sql`(
  select json_build_object('poster', made.poster, 'list', (
    select json_agg(json_build_object('name', kind.name, 'key', kind.key, 'bytes', stored.bytes) order by kind.place)
    from (values (1, 'low', made.low), (2, 'high', coalesce(made.high, made.source)), (3, 'audio', made.audio)) kind (place, name, key)
    join ${files} stored on stored.key = kind.key))
  from ${conversions} made where made.source = ${key} and made.status = 'done')`;

export const toRenditionsResponse = (
  fileStore: Files,
  stored?: StoredRenditions | null,
): Rendition[] =>
  stored?.list.map(({ name, key, bytes }) => ({
    name,
    bytes,
    sas_file_path: fileStore.url(key),
  })) ?? [];

/** The address of a file for a vet. Null while it is a video that cannot be played yet. */
export const toPlayableUrl = (
  fileStore: Files,
  key: string | null,
  stored?: StoredRenditions | null,
): string | null => (key && isUnplayable(key) && !stored ? null : fileStore.url(key));
