import * as router from './router';

test('the shared router keeps every name that a released module may import', () => {
  const released = [
    'Link',
    'Navigate',
    'Route',
    'Router',
    'Routes',
    'useLocation',
    'useNavigate',
    'useParams',
    'useSearchParams',
  ];
  expect(Object.keys(router).sort()).toEqual(released);
});
