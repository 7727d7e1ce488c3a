import { audiences } from './audience';
import fc from 'fast-check';
import { destinationOf } from './destination';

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
      { path: '/course/new', audience: ['vet'] },
    ],
  },
];

function outcome(address, audience, from = releases) {
  const destination = destinationOf(from, new URL(address, 'http://localhost'), audience);
  return destination.release?.name ?? destination.to ?? destination.kind;
}

test.each([
  ['/courses', 'vet', 'learner'],
  ['/courses', 'admin', 'authoring'],
  ['/Courses/', 'vet', 'learner'],
  ['/course/7', 'vet', 'learner'],
  ['/course/new', 'vet', 'authoring'],
  ['/courses', 'awaiting', 'no-data'],
  ['/course/7', 'admin', 'no-data'],
  ['/course/7?tab=grades', 'visitor', '/login?next=%2Fcourse%2F7%3Ftab%3Dgrades'],
  ['/lessons?page=2', 'vet', '/courses?page=2'],
  ['/course', 'vet', '/'],
  ['/course/7/more', 'vet', '/'],
  ['/nothing', 'visitor', '/'],
])('%s for %s: %s', (address, audience, expected) => {
  expect(outcome(address, audience)).toBe(expected);
});

test('redirects never loop, whichever modules are missing', () => {
  const path = fc.constantFrom('/', '/login', '/courses', '/course/1', '/lessons', '/nothing');
  fc.assert(
    fc.property(
      fc.subarray(releases),
      path,
      fc.constantFrom(...audiences),
      (present, start, audience) => {
        let at = start;
        for (let hops = 0; hops < 4 && at.startsWith('/'); hops++)
          at = outcome(at, audience, present);
        expect(at).not.toMatch(/^\//);
      },
    ),
    { seed: 1 },
  );
});
