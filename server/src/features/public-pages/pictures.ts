import { idParam } from '@vetportal/contract/fields';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../platform/db/database';
import { sendPicture } from '../../platform/files/download';
import { parsePictureWidth } from '../../platform/files/resized-pictures';
import { filesPath } from '../../platform/files/signed-urls';
import { NotFoundError } from '../../platform/errors';
import { validate } from '../../platform/http/validation';
import type { Platform } from '../../platform/platform';
import { hashToken } from '../../platform/secrets/tokens';
import { loadPublishedCourse } from '../courses';
import { loadPublishedWebinar } from '../webinars';
import { requirePublicPages } from './setting';

const pictureKeyLoaders = {
  course: async (db: Db, id: number) => (await loadPublishedCourse(db, id)).image,
  webinar: async (db: Db, id: number) => (await loadPublishedWebinar(db, id)).webinar.image,
};

/** Short, so that a picture soon stops showing once its course is unpublished. */
const cacheControl = 'public, max-age=3600';

/** It serves the current picture whatever `v` is, which only makes caches see a new one. */
export const getPublicPictureUrl = (
  kind: keyof typeof pictureKeyLoaders,
  id: number,
  key: string | null,
): string | null => key && `${filesPath}public/${kind}/${id}?v=${hashToken(key).slice(0, 12)}`;

/** Serves the picture of each published course and webinar, with no signature. */
export function servePublicPictures(app: FastifyInstance, platform: Platform): void {
  for (const [kind, loadKey] of Object.entries(pictureKeyLoaders)) {
    app.get<{ Querystring: { width?: unknown } }>(
      `${filesPath}public/${kind}/:id`,
      { config: { audience: 'public' } },
      async ({ params, query }, reply) => {
        await requirePublicPages(platform.db);
        const key = await loadKey(platform.db, (validate(idParam, params) as { id: number }).id);
        if (!key) throw new NotFoundError('There is no such picture.');
        // A chat app's page shows it from another origin.
        reply.header('cross-origin-resource-policy', 'cross-origin');
        return sendPicture(reply, platform, key, parsePictureWidth(query.width), cacheControl);
      },
    );
  }
}
