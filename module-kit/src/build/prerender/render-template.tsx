// This file is bundled with the module's pages, so that both use one React and one set of marks.
import { encodeCall, getOperationName, type Call, type Input } from '@vetportal/contract/call';
import { countries, type Country } from '@vetportal/contract/countries';
import type { Host } from '@vetportal/contract/host';
import type { LinkPreviewFields, Template, TemplateVariant } from '@vetportal/contract/template';
import { Fragment, type ComponentType, type PropsWithChildren } from 'react';
import { renderToString } from 'react-dom/server';
import type { PrerenderOptions } from '../../declaration';
import { PrerenderContext } from '../../prerender/hydration';
import { Screen } from '../../Screen';
import { parseMarks } from './parse-marks';
import { createPlaceholder, createTextPlaceholder } from './placeholder-data';

export interface PageToRender extends PrerenderOptions {
  path: string;
  page: ComponentType;
  frame?: ComponentType<PropsWithChildren>;
}

/** React asks for a picture early, outside the block that decides whether it is shown. */
const picturePreloads = /<link rel="preload" as="image"[^>]*>/g;

function createHost({ path, query = [] }: PageToRender, country: Country, publicPages: boolean) {
  const search = query.map((name) => `${name}=${createTextPlaceholder(`query.${name}`)}`);
  const host: Partial<Host> = {
    location: {
      pathname: path.replace(/:([\w-]+)/g, (_, name) => createTextPlaceholder(`params.${name}`)),
      search: search.length > 0 ? `?${search.join('&')}` : '',
      hash: '',
      state: null,
      key: 'default',
    },
    login: { audience: 'visitor', account: null, country, expired: false },
    portalName: createTextPlaceholder('portalName'),
    publicPages,
  };
  // No effect or event handler runs here, so nothing calls the host's functions.
  return host as Host;
}

function renderVariant(page: PageToRender, country: Country, publicPages: boolean) {
  const variant: TemplateVariant = { country, publicPages, reads: [], body: [] };
  const responses = new Map<Call, unknown>();

  function getResponse(call: Call, input: unknown): unknown {
    if (call.method !== 'GET' || call.audience !== 'public' || !call.response)
      throw new Error(`It reads ${getOperationName(call)}, which is not a public GET of JSON.`);
    if (!responses.has(call)) {
      responses.set(call, createPlaceholder(call.response.describe(), `reads.${responses.size}`));
      const { url } = encodeCall(call, input as Input<Call>);
      variant.reads.push({ call: call.path, url: parseMarks(url) });
    }
    return responses.get(call);
  }

  function setLinkPreview(fields: Partial<LinkPreviewFields>): void {
    variant.linkPreview = {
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
        host={createHost(page, country, publicPages)}
        path={page.path}
        frame={page.frame ?? Fragment}
        screen={page.page}
        cacheKey={variant}
      />
    </PrerenderContext>,
  ).replace(picturePreloads, '');
  if (/<form(?![^>]* method="post")(?:(?!<\/form>).)* type="password"/s.test(markup))
    throw new Error('Its form would put a password into the address. Give it method="post".');
  variant.body = parseMarks(markup);
  return variant;
}

/** Renders a page as a visitor gets it, with placeholders for its data. */
export function renderTemplate(page: PageToRender): Template {
  return {
    allowMissing: page.allowMissing,
    variants: countries.flatMap((country) =>
      [false, true].map((publicPages) => renderVariant(page, country, publicPages)),
    ),
  };
}
