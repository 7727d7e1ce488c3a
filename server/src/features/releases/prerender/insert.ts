import type { Release } from '@vetportal/contract/manifest';
import { withNext } from '@vetportal/contract/portal-path';
import {
  prerenderedElementId,
  responsesElementId,
  type LinkPreviewFields,
} from '@vetportal/contract/template';
import { html, Markup } from '../../../platform/html';
import type { PrerenderedPage } from './prerender';

/** HTML entities do not work in a script, so `<` gets a JSON escape. */
const toScriptText = (json: string) => new Markup(json.replaceAll('<', '\\u003c'));

interface Placement {
  release: Release;
  routePath: string;
  /** Where the top bar's Login and Sign Up links lead on to. */
  next: string | null;
  /** The address has a preview page, but nothing to show on it, so this is the login page. */
  isLoginInstead: boolean;
}

/** Puts a visitor's page in place of the shell's spinner, and shows the top bar's links for it. */
export function insertPrerendered(
  shellPage: string,
  { body, responses }: PrerenderedPage,
  { release, routePath, next, isLoginInstead }: Placement,
): string {
  // No white space around the body, which React would take for a difference.
  const element = new Markup(`<div>${body.text}</div>`);
  const content = html`<div
      id="${prerenderedElementId}"
      data-module="${release.name}"
      data-version="${release.version}"
      data-path="${routePath}"
      data-login-instead="${String(isLoginInstead)}"
    >
      ${element}
    </div>
    <script
      type="application/json"
      id="${responsesElementId}"
    >${toScriptText(JSON.stringify(responses))}</script>`;
  return shellPage
    .replace(/<!-- visitor:(.*?)-->/s, (_, links: string) =>
      links.replace(/(?<=href=")[^"]+/g, (path) => html`${withNext(path, next)}`.text),
    )
    .replace(/<!-- content -->.*<!-- \/content -->/s, () => content.text);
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
