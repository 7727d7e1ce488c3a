import { getPictureSources } from './picture-sources';

test('a stored picture is offered in each width, under the same signature', () => {
  const url = '/files/a.jpg?expires=1&signature=b';
  expect(getPictureSources(url, '50vw')).toEqual({
    src: url,
    srcSet: `${url}&width=400 400w, ${url}&width=800 800w`,
    sizes: '50vw',
  });
});

test.each([
  '/assets/cover.jpg',
  '/files/personal/a.jpg?expires=1&signature=b',
  'blob:https://portal.example/1',
  'https://other.example/files/a.jpg',
])('%s is left as it is', (url) => {
  expect(getPictureSources(url, '50vw')).toEqual({ src: url });
});
