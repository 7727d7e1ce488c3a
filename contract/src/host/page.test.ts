import { pageFor, readsAt, tabTitle } from './page';

const read = { method: 'POST', url: '/api/view/', body: { course_id: ':id', note: 'a ":id"' } };
const route = { path: '/course/:id', audience: ['vet'], reads: [read] };

test('a read takes its id from the path', () => {
  expect(readsAt(route, { pathname: '/course/42', search: '' })).toEqual([
    { ...read, body: { course_id: 42, note: 'a ":id"' } },
  ]);
});

test.each([
  ['/course/abc', ''],
  ['/course/007', ''],
  ['/course/1,"admin":true', ''],
  ['/course/42', '?tab=grades'],
])('nothing is read ahead at %s%s', (pathname, search) => {
  expect(readsAt(route, { pathname, search })).toEqual([]);
});

test('each country gets its own parts of the page', () => {
  const page = 'a<!-- India -->b<!-- Philippines:c-->d<!-- India --><!-- Philippines:\ne-->';
  expect(pageFor('India', page)).toBe('abd');
  expect(pageFor('Philippines', page)).toBe('acd\ne');
});

test('a tab title does not repeat a name', () => {
  expect(tabTitle('Courses', 'Courses')).toBe('Courses · Vet Portal');
  expect(tabTitle(undefined, 'Mastitis', 'Course')).toBe('Mastitis · Course · Vet Portal');
});
