import { audiences } from './audience';
import fc from 'fast-check';
import { resolveDestination } from './destination';

const releases = [
  {
    name: 'learner',
    routes: [
      { path: '/', audience: ['visitor', 'vet'] },
      { path: '/courses', audience: ['vet'] },
      { path: '/course/:id', audience: ['vet'] },
      { path: '/lessons', audience: audiences, redirect: '/courses' },
    ],
  },
  {
    name: 'authoring',
    routes: [
      { path: '/courses', audience: ['admin'] },
      { path: '/newCourse', audience: ['admin'] },
      { path: '/course/new', audience: ['vet'] },
    ],
  },
];

function describeDestination(url, audience, available = releases) {
  const destination = resolveDestination(available, new URL(url, 'http://localhost'), audience);
  return destination.release?.name ?? destination.to ?? destination.kind;
}

test.each([
  ['/courses', 'vet', 'learner'],
  ['/courses', 'admin', 'authoring'],
  ['/Courses/', 'vet', 'learner'],
  ['/course/7', 'vet', 'learner'],
  ['/course/new', 'vet', 'authoring'],
  ['/courses', 'awaiting', 'no-data'],
  ['/course/7?tab=grades', 'awaiting', '/?next=%2Fcourse%2F7%3Ftab%3Dgrades'],
  ['/course/7', 'incomplete', '/?next=%2Fcourse%2F7'],
  ['/newCourse', 'awaiting', 'no-data'],
  ['/?next=%2Fcourse%2F7', 'vet', '/course/7'],
  ['/?next=%2Fcourse%2F7', 'visitor', 'learner'],
  ['/?next=%2F%2Fother.example', 'vet', 'learner'],
  ['/course/7', 'admin', 'no-data'],
  ['/course/7?tab=grades', 'visitor', '/login?next=%2Fcourse%2F7%3Ftab%3Dgrades'],
  ['/lessons?page=2', 'vet', '/courses?page=2'],
  ['/course', 'vet', '/'],
  ['/course/7/more', 'vet', '/'],
  ['/nothing', 'visitor', '/'],
])('%s for %s: %s', (url, audience, expected) => {
  expect(describeDestination(url, audience)).toBe(expected);
});

test('redirects never loop, whichever modules are missing', () => {
  const path = fc.constantFrom(
    '/',
    '/login',
    '/courses',
    '/course/1',
    '/lessons',
    '/nothing',
    '/?next=/nothing',
    '/?next=/course/1',
  );
  fc.assert(
    fc.property(
      fc.subarray(releases),
      path,
      fc.constantFrom(...audiences),
      (available, start, audience) => {
        let current = start;
        for (let hops = 0; hops < 4 && current.startsWith('/'); hops++)
          current = describeDestination(current, audience, available);
        expect(current).not.toMatch(/^\//);
      },
    ),
    { seed: 1 },
  );
});
