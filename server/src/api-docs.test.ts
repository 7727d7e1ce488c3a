import { readFile } from 'node:fs/promises';
import { defineCall } from '@vetportal/contract/call';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { convert } from 'html-to-text';
import { array, boolean, number, object, string } from 'yup';
import { renderApiPage } from './platform/api-page/page';
import { palette } from './platform/api-page/styles';
import { describeApi } from './platform/http/openapi';
import { installPath } from './platform/install-folder';

const portal = setUpPortal();

/** The text of each element that `selector` finds. */
function readTexts(page, selector) {
  const inline = ['a', 'h2', 'h3', 'h4', 'h5', 'ul'].map((tag) => ({
    selector: tag,
    format: 'inline',
  }));
  const text = convert(page.replaceAll('</span><span>', '; '), {
    wordwrap: false,
    baseElements: { selectors: [selector], returnDomByDefault: false },
    formatters: {
      found(element, walk, builder) {
        walk(element.children, builder);
        builder.addInline('|');
      },
    },
    selectors: [
      ...inline,
      { selector: 'li', format: 'block' },
      { selector: 'wbr', format: 'skip' },
      { selector, format: 'found' },
    ],
  });
  return text
    .split('|')
    .slice(0, -1)
    .map((each) => each.replace(/\s+/g, ' ').trim());
}

describe('/api/docs', () => {
  let response, document;
  beforeAll(async () => {
    response = await portal.app.inject('/api/docs');
    document = (await portal.app.inject('/api/openapi.json')).json();
  });

  test('is open to anyone, and has no script and loads no other file', () => {
    expect(response.statusCode).toBe(200);
    expect(response.headers['content-type']).toBe('text/html; charset=utf-8');
    expect(response.headers['content-security-policy']).toMatch(/style-src [^;]*'unsafe-inline'/);
    expect(response.body).not.toMatch(/<script|\s(on[a-z]+|src)=|url\(|@import|stylesheet/);
  });

  test('shows every call of the OpenAPI document once', () => {
    const documentedCalls = Object.entries(document.paths).flatMap(([path, operations]) =>
      Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
    );
    const shownCalls = readTexts(response.body, 'summary').map((text) =>
      text.split(' ', 2).join(' '),
    );
    expect(shownCalls.sort()).toEqual(documentedCalls.sort());
  });

  test('has a title for each area, and a link to it in the contents', () => {
    const areas = Object.values(document.paths)
      .flatMap(Object.values)
      .flatMap(({ tags }) => tags);
    expect(new Set(document.tags.map(({ name }) => name))).toEqual(new Set(areas));
    const find = (pattern, text) => [...text.matchAll(pattern)].map(([, id]) => id);
    const [contents] = /<nav.*<\/nav>/s.exec(response.body);
    expect(find(/href="#(.*?)"/g, contents)).toEqual(find(/<section id="(.*?)"/g, response.body));
  });
});

describe('a call on the page', () => {
  const call = defineCall({
    method: 'POST',
    path: '/api/visits/:id/',
    kind: 'query',
    audience: 'vet',
    summary: 'Book a visit',
    params: object({ id: number().integer().min(1) }),
    body: object({
      name: string().max(2000).required(),
      kinds: array(string().oneOf(['farm', 'clinic'])).max(2),
      urgent: boolean().default(false),
    }),
    attachments: { notes: { maxBytes: 1024, tooLarge: '' } },
    status: 201,
    response: object({
      slots: array(object({ at: string().nullable().defined(), room: number() })).defined(),
    }),
  });
  const render = (change) => renderApiPage(describeApi([{ ...call, ...change }]));

  test('shows its audience, its input and its response', () => {
    expect(readTexts(render(), 'details')).toContain(
      [
        'POST /api/visits/{id}/ Book a visit Approved vets',
        'Parameters',
        'id integer in path required min 1',
        'Body multipart/form-data',
        'name string required max 2,000 characters',
        'kinds array of string max 2 items; each: one of "farm" "clinic"',
        'urgent boolean default false',
        'notes file max 1,024 bytes',
        'Response 201 application/json',
        'slots array of object',
        'at string or null',
        'room number optional',
      ].join(' '),
    );
  });

  test('shows each shape that its response may have', () => {
    const oneOf = [array(string()), object({ id: number().defined() })];
    expect(readTexts(render({ response: object().meta({ oneOf }) }), 'details')).toContainEqual(
      expect.stringContaining('Either array of string Or id number'),
    );
  });

  test('escapes markup in every position', () => {
    const markup = '"><img>';
    const fields = object({ [markup]: string().oneOf([markup]).default(markup).matches(/<img>/) });
    const path = `/api/${markup}/`;
    const page = render({ path, summary: markup, query: fields, body: fields, response: fields });
    expect(page).not.toContain('<img');
    expect(readTexts(page, 'summary')).toContain(`POST ${path} ${markup} Approved vets`);
  });
});

test("the page's colours match the theme tokens", async () => {
  const tokens = await readFile(installPath('shared-ui', 'src', 'theme', 'tokens.ts'), 'utf8');
  for (const [name, colour] of Object.entries(palette)) {
    expect(tokens).toContain(` ${name}: '${colour}'`);
  }
});
