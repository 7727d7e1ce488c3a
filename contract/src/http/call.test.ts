import fc from 'fast-check';
import { encodeCall } from './call';

const call = { method: 'POST', path: '/api/things/:id/', audience: 'public', summary: '' };

test('any text in a path or a query string survives encoding', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const { url } = encodeCall(call, { params: { id: `x${text}` }, query: { q: text } });
      const { pathname, searchParams } = new URL(url, 'http://localhost');
      expect(pathname.split('/').map(decodeURIComponent)).toEqual([
        '',
        'api',
        'things',
        `x${text}`,
        '',
      ]);
      expect([...searchParams]).toEqual([['q', text]]);
    }),
    { seed: 1 },
  );
});

test('a form has strings unchanged and other values as JSON, and omits absent ones', async () => {
  const { body } = encodeCall(
    { ...call, files: { picture: ['image'] } },
    {
      body: { title: 'A "b"', data: { n: 1 }, changed: true, none: null },
      files: { picture: new File(['x'], 'a.png'), video: undefined },
    },
  );
  const { picture, ...texts } = Object.fromEntries(body);
  expect(texts).toEqual({ title: 'A "b"', data: '{"n":1}', changed: 'true' });
  expect([picture.name, await picture.text()]).toEqual(['a.png', 'x']);
});
