// This file is bundled with the module's pages, so that both use one React and one set of marks.
import { isDeepStrictEqual } from 'node:util';
import { encodeCall, getOperationName, type Call, type Input } from '@vetportal/contract/call';
import { countries } from '@vetportal/contract/countries';
import type { Host } from '@vetportal/contract/host';
import type { ManifestRoute } from '@vetportal/contract/manifest';
import {
  dateFormatNames,
  type LinkPreviewFields,
  type Template,
  type TemplateVariant,
  type VetVariant,
} from '@vetportal/contract/template';
import { Fragment, type ComponentType, type PropsWithChildren } from 'react';
import { renderToString } from 'react-dom/server';
import type { PrerenderOptions } from '../../declaration';
import { PrerenderContext } from '../../prerender/hydration';
import { Screen } from '../../Screen';
import { parseMarks } from './parse-marks';
import { createPlaceholder, createTextPlaceholder } from './placeholder-data';

export interface PageToRender
  extends PrerenderOptions, Pick<ManifestRoute, 'path' | 'audience' | 'reads'> {
  page: ComponentType;
  frame?: ComponentType<PropsWithChildren>;
}

/** React asks for a picture early, outside the block that decides whether it is shown. */
const picturePreloads = /<link rel="preload" as="image"[^>]*>/g;

type Site = Pick<TemplateVariant, 'country' | 'publicPages'>;

const sites = countries.flatMap((country) =>
  [false, true].map((publicPages) => ({ country, publicPages })),
);

function createHost({ path, query = [], audience }: PageToRender, { country, publicPages }: Site) {
  const search = query.map((name) => `${name}=${createTextPlaceholder(`query.${name}`)}`);
  const host: Partial<Host> = {
    location: {
      pathname: path.replace(/:([\w-]+)/g, (_, name) => createTextPlaceholder(`params.${name}`)),
      search: search.length > 0 ? `?${search.join('&')}` : '',
      hash: '',
      state: null,
      key: 'default',
    },
    login: {
      audience: audience.includes('visitor') ? 'visitor' : 'vet',
      account: null,
      country,
      expired: false,
    },
    portalName: createTextPlaceholder('portalName'),
    publicPages,
  };
  // No effect or event handler runs here, so nothing calls the host's functions.
  return host as Host;
}

/** `describeRead` says how the template names a call of the page's, or throws if it cannot have it. */
function renderVariant<Read>(
  page: PageToRender,
  site: Site,
  describeRead: (call: Call, request: ReturnType<typeof encodeCall>) => Read,
) {
  const reads: Read[] = [];
  const responses = new Map<Call, unknown>();
  let linkPreview: TemplateVariant['linkPreview'];

  function getResponse(call: Call, input: unknown): unknown {
    const read = describeRead(call, encodeCall(call, input as Input<Call>));
    if (!call.response) throw new Error(`It reads ${getOperationName(call)}, which gives no JSON.`);
    if (!responses.has(call)) {
      responses.set(call, createPlaceholder(call.response.describe(), `reads.${responses.size}`));
      reads.push(read);
    }
    return responses.get(call);
  }

  function setLinkPreview(fields: Partial<LinkPreviewFields>): void {
    linkPreview = {
      title: parseMarks(fields.title ?? ''),
      description: parseMarks(fields.description ?? ''),
      path: parseMarks(fields.path ?? ''),
      image: parseMarks(fields.image ?? ''),
      structuredData: parseMarks(fields.structuredData ?? ''),
    };
  }

  const markup = renderToString(
    <PrerenderContext value={{ getResponse, setLinkPreview }}>
      <Screen
        host={createHost(page, site)}
        path={page.path}
        frame={page.frame ?? Fragment}
        screen={page.page}
        cacheKey={reads}
      />
    </PrerenderContext>,
  ).replace(picturePreloads, '');
  if (/<form(?![^>]* method="post")(?:(?!<\/form>).)* type="password"/s.test(markup))
    throw new Error('Its form would put a password into the address. Give it method="post".');
  return { ...site, reads, body: parseMarks(markup), linkPreview };
}

function renderForVisitors(page: PageToRender, site: Site): TemplateVariant {
  return renderVariant(page, site, (call, { url }) => {
    if (call.method !== 'GET' || call.audience !== 'public')
      throw new Error(`It reads ${getOperationName(call)}, which is not a public GET.`);
    return { call: call.path, url: parseMarks(url) };
  });
}

function renderForVets(page: PageToRender, site: Site): VetVariant {
  if (!page.audience.includes('vet')) throw new Error('It is for neither visitors nor vets.');
  if (page.path.includes(':') || page.query)
    throw new Error("A vet's page can have no parameter in its path or query.");
  const { reads, body } = renderVariant(page, site, (call, made) => {
    const request = page.reads?.find(
      ({ url, body }) => url === made.url && isDeepStrictEqual(body, made.body),
    );
    if (request) return { call: call.path, request };
    throw new Error(`Its reads file does not have ${getOperationName(call)} with the same input.`);
  });
  if (dateFormatNames.some((format) => JSON.stringify(body).includes(`"format":"${format}"`)))
    throw new Error("A vet's page can show a date only behind useIsHydrated().");
  return { ...site, reads, body };
}

/** Renders a page with placeholders for its data: as visitors get it if they can, or else as vets do. */
export function renderTemplate(page: PageToRender): Template {
  if (!page.audience.includes('visitor'))
    return { variants: [], vetVariants: sites.map((site) => renderForVets(page, site)) };
  return {
    allowMissing: page.allowMissing,
    variants: sites.map((site) => renderForVisitors(page, site)),
  };
}
