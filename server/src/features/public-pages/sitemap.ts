import { desc, eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../platform/db/database';
import { html, Markup } from '../../platform/html';
import type { Platform } from '../../platform/platform';
import { courses } from '../courses';
import { articles } from '../library';
import { isWebinarVisibleToVets, webinars } from '../webinars';
import { pagePaths } from './paths';
import { requirePublicPages } from './setting';

const sitemapPath = '/sitemap.xml';

/** A sitemap may contain 50,000 addresses. Past this many of a kind, the oldest are left out. */
const maxOfKind = 16_000;

async function listPaths(db: Db): Promise<string[]> {
  const kinds = [
    { table: courses, toPath: pagePaths.course, isPublic: eq(courses.published, true) },
    { table: webinars, toPath: pagePaths.webinar, isPublic: isWebinarVisibleToVets },
    { table: articles, toPath: pagePaths.article },
  ];
  const paths = ['/', '/courses'];
  for (const { table, toPath, isPublic } of kinds) {
    const selected = db.select({ id: table.id }).from(table).where(isPublic);
    const rows = await selected.orderBy(desc(table.id)).limit(maxOfKind);
    paths.push(...rows.map(({ id }) => toPath(id)));
  }
  return paths;
}

/** Tells search engines of every public page. */
export function serveSitemap(app: FastifyInstance, { db, settings }: Platform): void {
  const options = { config: { audience: 'public' } } as const;

  app.get(sitemapPath, options, async (_request, reply) => {
    await requirePublicPages(db);
    const entries = (await listPaths(db)).map(
      (path) => html`<url><loc>${settings.publicUrl + path}</loc></url>`,
    );
    const declaration = new Markup('<?xml version="1.0" encoding="UTF-8"?>');
    reply.type('application/xml; charset=utf-8');
    return html`${declaration}<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"
        >${entries}</urlset
      >`.text;
  });

  app.get('/robots.txt', options, async () => {
    await requirePublicPages(db);
    return `User-agent: *\nDisallow: /verify\n\nSitemap: ${settings.publicUrl}${sitemapPath}\n`;
  });
}
