import { screen } from '@testing-library/react';
import { checkCertificate } from '@vetportal/contract/certificates';
import { refusal, renderInHost } from '@vetportal/module-kit/testing';
import CheckPage from './CheckPage';

const certificate = {
  serial_number: 'VP-100001',
  user_name: 'Meera Nair',
  kind: 'course',
  title: 'Rabies',
  complete_date: '2027-01-01',
  provider: 'Vet Portal',
  credit: 1,
  accreditation_number: '',
};

const check = (answer) =>
  renderInHost(<CheckPage />, { at: '/verify?code=abc', answers: [[checkCertificate, answer]] });

test.each([
  ['valid', 'This certificate is valid'],
  ['revoked', 'This certificate has been revoked'],
  ['replaced', 'This certificate has been replaced'],
])('a %s certificate is shown with its verdict', async (status, verdict) => {
  check({ ...certificate, status });
  await screen.findByRole('heading', { name: verdict });
  for (const fact of ['Meera Nair', 'Rabies', '01-Jan-2027', '1 CPD credit']) {
    expect(screen.getByText(fact)).toBeVisible();
  }
});

test('an unknown code shows that no certificate was found', async () => {
  check(() => {
    throw refusal(404, 'There is no such certificate.');
  });
  expect(await screen.findByText('No certificate was found')).toBeVisible();
});
