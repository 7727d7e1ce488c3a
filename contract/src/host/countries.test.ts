import { getCountryFromHostname } from './countries';

test.each([
  ['learn.example.ph', 'Philippines'],
  ['example.ph.test', 'Philippines'],
  ['LEARN.EXAMPLE.PH', 'Philippines'],
  ['a.pharma.in', 'India'],
  ['graph.example.in', 'India'],
  ['127.0.0.1', 'India'],
])('a visitor of %s is in %s', (host, country) => {
  expect(getCountryFromHostname(host)).toBe(country);
});
