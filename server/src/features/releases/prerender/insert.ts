import type { PageDestination } from '@vetportal/contract/destination';
import { escapeJsonScript } from '@vetportal/contract/escape';
import { withNext } from '@vetportal/contract/portal-path';
import {
  prerenderedElementId,
  responsesElementId,
  vetTemplateElementId,
  type LinkPreviewFields,
  type VetTemplate,
} from '@vetportal/contract/template';
import { html, Markup } from '../../../platform/html';
import type { PrerenderedPage } from './prerender';

const toScriptText = (json: string) => new Markup(escapeJsonScript(json));

/** The page's element, which says whose page it is, and the responses that it was made with. */
function renderPage(
  { release, route }: PageDestination,
  { body, responses }: PrerenderedPage,
  isLoginInstead = false,
): Markup {
  // No white space around the body, which React would take for a difference.
  const element = new Markup(`<div>${body.text}</div>`);
  return html`<div
      id="${prerenderedElementId}"
      data-module="${release.name}"
      data-version="${release.version}"
      data-path="${route.path}"
      data-login-instead="${String(isLoginInstead)}"
    >
      ${element}
    </div>
    <script
      type="application/json"
      id="${responsesElementId}"
    >${toScriptText(JSON.stringify(responses))}</script>`;
}

interface Placement {
  screen: PageDestination;
  /** Where the top bar's Login and Sign Up links lead on to. */
  next: string | null;
  /** The address has a preview page, but nothing to show on it, so this is the login page. */
  isLoginInstead?: boolean;
}

/** Puts a visitor's page in place of the shell's spinner, and shows the top bar's links for it. */
export function insertPrerendered(
  shellPage: string,
  page: PrerenderedPage,
  { screen, next, isLoginInstead }: Placement,
): string {
  return shellPage
    .replace(/<!-- visitor:(.*?)-->/s, (_, links: string) =>
      links.replace(/(?<=href=")[^"]+/g, (path) => html`${withNext(path, next)}`.text),
    )
    .replace(
      /<!-- content -->.*<!-- \/content -->/s,
      () => renderPage(screen, page, isLoginInstead).text,
    );
}

/** Adds a vet's page, still empty and not shown, with the template that their browser fills in. */
export function insertVetTemplate(
  shellPage: string,
  template: VetTemplate,
  screen: PageDestination,
): string {
  const element = html`<template id="${vetTemplateElementId}">
    <script type="application/json">${toScriptText(JSON.stringify(template))}</script>
    ${renderPage(screen, { body: new Markup(''), responses: {} })}
  </template>`;
  return shellPage.replace('<!-- /content -->', () => element.text);
}

/** Adds the tags that chat apps and search engines read. With no image, the portal's icon stays. */
export function insertLinkPreview(
  shellPage: string,
  { title, description, path, image, structuredData }: Partial<LinkPreviewFields>,
  { name, url }: { name: string; url: string },
): string {
  const setContent = (page: string, tag: string, toContent: (current: string) => Markup) =>
    page.replace(new RegExp(`(?<=<meta ${tag} content=")[^"]*`), (now) => toContent(now).text);
  const describe = (current: string) => (description ? html`${description}` : new Markup(current));

  const tags = [
    html`<meta property="og:site_name" content="${name}" />`,
    html`<meta property="og:title" content="${title || name}" />`,
    image && html`<meta name="twitter:card" content="summary_large_image" />`,
    path && html`<meta property="og:url" content="${url + path}" />`,
    path && html`<link rel="canonical" href="${url + path}" />`,
    structuredData &&
      html`<script type="application/ld+json">${toScriptText(structuredData)}</script>`,
  ];
  let page = setContent(shellPage, 'name="description"', describe);
  page = setContent(page, 'property="og:description"', describe);
  page = setContent(
    page,
    'property="og:image"',
    (icon) => html`${url}${image || new Markup(icon)}`,
  );
  return page.replace('</title>', (end) => end + html`${tags}`.text);
}
