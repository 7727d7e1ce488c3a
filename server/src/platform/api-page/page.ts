import { html, Markup } from '../html';
import type { OpenApiDocument } from '../http/openapi-types';
import { renderSchema } from './fields';
import { renderEndpoint, type Endpoint } from './operation';
import { styles } from './styles';

interface Area {
  name: string;
  title: string;
  endpoints: Endpoint[];
}

/** In the order of the document's tags. An area that they leave out comes last, under its name. */
function groupByArea({ tags, paths }: OpenApiDocument): Area[] {
  const endpoints = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({ method, path, operation })),
  );
  const titles = new Map(tags.map(({ name, description }) => [name, description]));
  const names = new Set([
    ...titles.keys(),
    ...endpoints.flatMap(({ operation }) => operation.tags),
  ]);
  return [...names].map((name) => ({
    name,
    title: titles.get(name) ?? name,
    endpoints: endpoints.filter(({ operation }) => operation.tags.includes(name)),
  }));
}

function renderContents(areas: Area[]): Markup {
  return html`<nav id="contents" aria-label="Contents">
    <h2>Contents</h2>
    <a href="#basics">For every call</a>
    ${areas.map(({ name, title, endpoints }) => html`<a href="#area-${name}">${title} <small>${endpoints.length}</small></a>`)}
  </nav>`;
}

function renderBasics({ info, components }: OpenApiDocument): Markup {
  const limits = Object.entries(info['x-limits']).map(
    ([name, limit]) =>
      html`<div>
        <dt><code>${name}</code></dt>
        <dd>${limit.toLocaleString('en')}</dd>
      </div>`,
  );
  return html`<section id="basics">
    <h2>For every call</h2>
    <div class="card">
      <h3>Tokens</h3>
      <p>
        Unless a call is open to anyone, send a token in the header
        <code>Authorization: Bearer TOKEN</code>.
      </p>
      <h3>Failures</h3>
      <p>A call that fails has a status of 400 or above, and this JSON body.</p>
      ${renderSchema(components.schemas.Failure, 'response')}
      <h3>Limits</h3>
      <p>
        These apply to every call. A field's own limits apply once it is trimmed and cleaned, and
        text with no maximum has <code>defaultMaxLength</code>. Input past a limit is rejected with
        400 or 413.
      </p>
      <dl>${limits}</dl>
    </div>
  </section>`;
}

function renderArea({ name, title, endpoints }: Area): Markup {
  return html`<section id="area-${name}">
    <h2>${title}</h2>
    <div class="calls">${endpoints.map(renderEndpoint)}</div>
    <a class="back" href="#contents">Back to contents</a>
  </section>`;
}

/** The OpenAPI document as one web page, which needs no script and no other file. */
export function renderApiPage(document: OpenApiDocument): string {
  const areas = groupByArea(document);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${document.info.title}</title>
        <link rel="icon" href="data:," />
        <style>
          ${new Markup(styles)}
        </style>
      </head>
      <body>
        <header>
          <h1>${document.info.title}</h1>
          <p>
            Every call that this portal serves. Open one to see what it takes and returns. For
            tools, the same is in <a href="/api/openapi.json">openapi.json</a>.
          </p>
        </header>
        <div class="layout">
          ${renderContents(areas)}
          <main>${renderBasics(document)}${areas.map(renderArea)}</main>
        </div>
      </body>
    </html>`.text;
}
