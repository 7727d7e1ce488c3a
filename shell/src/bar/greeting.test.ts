import { getGreeting } from './greeting';

test.each([
  ['Kavya Rao', 'Kavya', 'K'],
  ['Dr. Asha Pillai', 'Dr. Asha', 'A'],
  ['dr ñino cruz', 'dr ñino', 'Ñ'],
  ['Prof. Dr. Jose Cruz', 'Prof. Dr. Jose', 'J'],
  ['Dr.Anil Menon', 'Dr.Anil', 'A'],
  ['Drishti Shah', 'Drishti', 'D'],
  ['Dr', 'Dr', 'D'],
  ['', 'meera', 'M'],
])('%j is greeted as %s, with the initial %s', (name, shortName, initial) => {
  expect(getGreeting({ id: 1, name, email: 'meera@example.org' })).toEqual({ shortName, initial });
});
