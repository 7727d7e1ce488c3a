import { toPortalPath } from './portal-path';

test.each([
  ['/course/5', '/course/5'],
  ['/webinarVetDetail?id=3#about', '/webinarVetDetail?id=3#about'],
  ['/search?q=<b> "a"\n', '/search?q=%3Cb%3E%20%22a%22'],
  ['/course/../article/2', '/article/2'],
])('%j is the page %s', (value, path) => {
  expect(toPortalPath(value)).toBe(path);
});

test.each([
  'https://other.example/course/5',
  '//other.example/course/5',
  '/\\other.example/course/5',
  '/\t/other.example/course/5',
  '/.//other.example',
  '@other.example',
  '/',
  '/?next=/course/5',
  '/Login?next=/course/5',
  '/api/login/logout',
  '/%61pi/login/logout',
  '/course/../files/a.pdf',
  '/%',
  null,
])('%j is not a page to return to', (value) => {
  expect(toPortalPath(value)).toBeNull();
});

test('a path is too long if it is so once encoded', () => {
  expect(toPortalPath(`/search?q=${'क'.repeat(300)}`)).toBeNull();
});
