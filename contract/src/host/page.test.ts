import { selectCountryMarkup, resolveReads, formatTabTitle } from './page';

const read = { method: 'POST', url: '/api/view/', body: { course_id: ':id', note: 'a ":id"' } };
const route = { path: '/course/:id', audience: ['vet'], reads: [read] };

test('a read takes its id from the path', () => {
  expect(resolveReads(route, { pathname: '/course/42', search: '' })).toEqual([
    { ...read, body: { course_id: 42, note: 'a ":id"' } },
  ]);
});

test.each([
  ['/course/abc', ''],
  ['/course/007', ''],
  ['/course/1,"admin":true', ''],
  ['/course/42', '?tab=grades'],
])('nothing is read ahead at %s%s', (pathname, search) => {
  expect(resolveReads(route, { pathname, search })).toEqual([]);
});

test('each country gets its own parts of the page', () => {
  const page = 'a<!-- India -->b<!-- Philippines:c-->d<!-- India --><!-- Philippines:\ne-->';
  expect(selectCountryMarkup('India', page)).toBe('abd');
  expect(selectCountryMarkup('Philippines', page)).toBe('acd\ne');
});

test('a tab title does not repeat a name', () => {
  expect(formatTabTitle('Courses', 'Courses', 'Vet Portal')).toBe('Courses · Vet Portal');
  expect(formatTabTitle(undefined, 'Mastitis', 'Course', 'Vet Portal')).toBe(
    'Mastitis · Course · Vet Portal',
  );
});
