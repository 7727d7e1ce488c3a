import { json } from 'node:stream/consumers';
import type { PageDestination } from '@vetportal/contract/destination';
import type { LinkPreviewFields, Template, TemplateNode } from '@vetportal/contract/template';
import type { FastifyRequest } from 'fastify';
import { html, Markup } from '../../../platform/html';
import { callAsSender } from '../../../platform/http/internal-call';
import type { Storage } from '../../../platform/storage/storage';
import { readAsset } from '../assets';
import { fillTemplate, type TemplateData } from './fill-template';

export interface PrerenderedPage {
  body: Markup;
  /** By the path of each call. */
  responses: Record<string, unknown>;
  linkPreview?: LinkPreviewFields;
}

/** `missing` means that the page's data does not exist, or is not for visitors. */
export type PrerenderResult = PrerenderedPage | 'missing' | undefined;

export type Prerender = (
  request: FastifyRequest,
  page: PageDestination & { address: { pathname: string; search: string } },
  portal: Pick<TemplateData, 'country' | 'portalName'> & { publicPages: boolean },
) => Promise<PrerenderResult>;

const maxCachedTemplates = 100;
const maxReads = 10;

/** Makes a visitor's page from its route's template. If that fails, the browser renders the page. */
export function createPrerenderer(storage: Storage): Prerender {
  // A released file never changes.
  const templates = new Map<string, Template>();
  async function loadTemplate(module: string, file: string): Promise<Template> {
    const key = `${module}/${file}`;
    const template =
      templates.get(key) ?? ((await json(await readAsset(storage, module, file))) as Template);
    if (templates.size >= maxCachedTemplates) templates.clear();
    templates.set(key, template);
    return template;
  }

  const prerender: Prerender = async (request, { release, route, address }, portal) => {
    if (!route.template) return undefined;
    const { variants, allowMissing } = await loadTemplate(release.name, route.template);
    const variant = variants.find(
      ({ country, publicPages }) =>
        country === portal.country && publicPages === portal.publicPages,
    );
    if (!variant) return undefined;

    const data: TemplateData = {
      ...portal,
      params: readParams(route.path, address.pathname),
      // Reversed, because a page reads the first of a repeated parameter.
      query: Object.fromEntries([...new URLSearchParams(address.search)].reverse()),
      reads: [],
    };
    const reads = variant.reads.slice(0, maxReads);
    data.reads = await Promise.all(reads.map(({ url }) => read(request, fillTemplate(url, data))));
    if (data.reads.includes(null) && !allowMissing) return 'missing';

    const fillText = ([name, nodes]: [string, TemplateNode[]]) => [name, fillTemplate(nodes, data)];
    return {
      body: new Markup(fillTemplate(variant.body, data, (text) => html`${text}`.text)),
      responses: Object.fromEntries(reads.map(({ call }, index) => [call, data.reads[index]])),
      linkPreview:
        variant.linkPreview &&
        (Object.fromEntries(
          Object.entries({ ...variant.linkPreview }).map(fillText),
        ) as LinkPreviewFields),
    };
  };

  return (request, page, portal) =>
    prerender(request, page, portal).catch((err: unknown) => {
      request.log.warn({ err, module: page.release.name }, 'A page was sent without its HTML');
      return undefined;
    });
}

function readParams(routePath: string, pathname: string): Record<string, string> {
  const segments = pathname.split('/');
  return Object.fromEntries(
    routePath
      .split('/')
      .flatMap((part, index) =>
        part.startsWith(':') ? [[part.slice(1), decodeURIComponent(segments[index] ?? '')]] : [],
      ),
  );
}

/** A GET with no token, so it gives only what anyone may have. Null if the API has no such thing. */
async function read(request: FastifyRequest, filledUrl: string): Promise<unknown> {
  const { pathname, searchParams } = new URL(filledUrl, 'http://portal');
  if (!pathname.startsWith('/api/')) throw new Error(`${pathname} is not a call of the API.`);
  const query = new URLSearchParams([...searchParams].filter(([, value]) => value !== ''));
  const response = await callAsSender(request, { method: 'GET', url: `${pathname}?${query}` });
  if ([400, 404].includes(response.statusCode)) return null;
  if (response.statusCode !== 200) throw new Error(`${pathname} gave ${response.statusCode}.`);
  return response.json();
}
