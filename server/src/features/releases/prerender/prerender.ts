import type { Country } from '@vetportal/contract/countries';
import { escapeHtml } from '@vetportal/contract/escape';
import { fillTemplate, type TemplateData } from '@vetportal/contract/fill-template';
import type {
  LinkPreviewFields,
  Template,
  TemplateNode,
  VetTemplate,
} from '@vetportal/contract/template';
import type { FastifyRequest } from 'fastify';
import { Markup } from '../../../platform/html';
import { callAsSender } from '../../../platform/http/internal-call';
import type { InitialScreen } from '../initial-screen';
import { getDateFormats } from './date-formats';

export interface PrerenderedPage {
  body: Markup;
  /** By the path of each call. */
  responses: Record<string, unknown>;
  linkPreview?: LinkPreviewFields;
}

export interface Site {
  country: Country;
  portalName: string;
  publicPages: boolean;
}

const maxReads = 10;

/** Makes a visitor's page. `missing` means that its data does not exist, or is not for visitors. */
export async function prerender(
  request: FastifyRequest,
  { variants, allowMissing }: Template,
  { route, address }: InitialScreen,
  site: Site,
): Promise<PrerenderedPage | 'missing' | undefined> {
  const variant = variants.find(
    ({ country, publicPages }) => country === site.country && publicPages === site.publicPages,
  );
  if (!variant) return undefined;

  const data: TemplateData = {
    portalName: site.portalName,
    params: readParams(route.path, address.pathname),
    // Reversed, because a page reads the first of a repeated parameter.
    query: Object.fromEntries([...new URLSearchParams(address.search)].reverse()),
    reads: [],
  };
  const dateFormats = getDateFormats(site.country);
  const fill = (nodes: TemplateNode[], escape?: typeof escapeHtml) =>
    fillTemplate(nodes, data, { escape, dateFormats });
  const reads = variant.reads.slice(0, maxReads);
  const responses = await Promise.all(reads.map(({ url }) => read(request, fill(url))));
  const refusal = responses.find(({ body }) => body === null);
  // React then says what is wrong with the address, such as a search that is too long.
  if (refusal && !allowMissing) return refusal.status === 404 ? 'missing' : undefined;
  data.reads = responses.map(({ body }) => body);

  const fillText = ([name, nodes]: [string, TemplateNode[]]) => [name, fill(nodes)];
  return {
    body: new Markup(fill(variant.body, escapeHtml)),
    responses: Object.fromEntries(reads.map(({ call }, index) => [call, data.reads[index]])),
    linkPreview:
      variant.linkPreview &&
      (Object.fromEntries(
        Object.entries({ ...variant.linkPreview }).map(fillText),
      ) as LinkPreviewFields),
  };
}

/** It has every country's variant, because a vet's country is their account's and not the site's. */
export function selectVetTemplate(
  { vetVariants = [] }: Template,
  { address }: InitialScreen,
  { portalName, publicPages }: Site,
): VetTemplate | undefined {
  const variants = vetVariants.filter((variant) => variant.publicPages === publicPages);
  // A tab, a filter or a page number would change the page.
  return variants.length > 0 && !address.search ? { portalName, variants } : undefined;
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

/** A GET with no token, so it gives only what anyone may have. A 400 or 404 has a null body. */
async function read(request: FastifyRequest, filledUrl: string) {
  const { pathname, searchParams } = new URL(filledUrl, 'http://portal');
  if (!pathname.startsWith('/api/')) throw new Error(`${pathname} is not a call of the API.`);
  const query = new URLSearchParams([...searchParams].filter(([, value]) => value !== ''));
  const response = await callAsSender(request, { method: 'GET', url: `${pathname}?${query}` });
  const status = response.statusCode;
  if (![200, 400, 404].includes(status)) throw new Error(`${pathname} gave ${status}.`);
  return { status, body: status === 200 ? response.json<unknown>() : null };
}
