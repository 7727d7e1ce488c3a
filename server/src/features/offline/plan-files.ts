import { encodeCall } from '@vetportal/contract/call';
import { vetHome } from '@vetportal/contract/home';
import type { OfflinePlan } from '@vetportal/contract/offline';
import { vetQueryMenus } from '@vetportal/contract/queries';
import type { Rendition, RenditionName } from '@vetportal/contract/renditions';
import { inArray } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { filesPath } from '../../platform/files/signed-urls';
import { files } from '../../platform/files/tables';

/** So that the home page opens, and a query can be written, whatever was saved. */
export const commonReads = [encodeCall(vetHome), encodeCall(vetQueryMenus)];

/** The chosen rendition, or `high` where that is the smaller. Before conversion, the video itself. */
export function chooseVideoUrl(
  renditions: Rendition[],
  original: string | null,
  quality: RenditionName = 'low',
): string | null {
  const find = (name: RenditionName) => renditions.find((each) => each.name === name);
  const [chosen, high] = [find(quality) ?? find('low'), find('high')];
  if (!chosen || !high) return original;
  return (high.bytes < chosen.bytes ? high : chosen).sas_file_path;
}

/** Each of these signed addresses once, with its file's size. */
export async function toPlanFiles(db: Db, urls: (string | null)[]): Promise<OfflinePlan['files']> {
  const urlByKey = new Map(
    urls.flatMap((url) =>
      url ? [[url.slice(filesPath.length, url.indexOf('?')), url] as const] : [],
    ),
  );
  const rows = await db
    .select()
    .from(files)
    .where(inArray(files.key, [...urlByKey.keys()]));
  return [...urlByKey].map(([key, url]) => ({
    url,
    bytes: rows.find((row) => row.key === key)?.bytes ?? 0,
  }));
}
