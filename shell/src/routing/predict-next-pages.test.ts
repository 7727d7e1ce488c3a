import { resolveDestination } from '@vetportal/contract/destination';
import { predictNextPages } from './predict-next-pages';

const page = (path, audience = 'vet') => ({
  path,
  audience: [audience],
  title: `${audience} ${path}`,
});
const link = (path, order) => ({ path, order, audience: ['vet'], place: 'bar' });
const releases = [
  { routes: [page('/login', 'visitor')], links: [] },
  {
    routes: [page('/', 'visitor'), page('/'), page('/courses'), page('/library')],
    links: [link('/courses', 1), link('/library', 2)],
  },
  { routes: [page('/queries')], links: [link('/queries', 4)] },
  { routes: [page('/webinar')], links: [link('/webinar', 3)] },
];

test.each([
  ['visitor', '/', ['visitor /login']],
  ['visitor', '/login', ['vet /']],
  ['vet', '/', ['vet /courses', 'vet /webinar']],
  ['vet', '/courses', ['vet /library', 'vet /webinar']],
  ['vet', '/webinar', ['vet /courses']],
])('a %s at %s is likely to want %j', (audience, pathname, expected) => {
  const currentPage = resolveDestination(releases, { pathname, search: '', hash: '' }, audience);
  expect(predictNextPages(releases, audience, currentPage).map(({ route }) => route.title)).toEqual(
    expected,
  );
});
