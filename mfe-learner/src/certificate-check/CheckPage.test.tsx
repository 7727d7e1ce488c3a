import { screen } from '@testing-library/react';
import { checkCertificate } from '@vetportal/contract/certificates';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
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

const renderPage = (response) =>
  renderInHost(<CheckPage />, {
    initialUrl: '/verify?code=abc',
    answers: [[checkCertificate, response]],
  });

test.each([
  ['valid', 'This certificate is valid'],
  ['revoked', 'This certificate has been revoked'],
  ['replaced', 'This certificate has been replaced'],
])('a %s certificate is shown with its verdict', async (status, verdict) => {
  renderPage({ ...certificate, status });
  await screen.findByRole('heading', { name: verdict });
  for (const fact of ['Meera Nair', 'Rabies', '01-Jan-2027', '1 CPD credit']) {
    expect(screen.getByText(fact)).toBeVisible();
  }
});

test('an unknown code shows that no certificate was found', async () => {
  renderPage(() => {
    throw createRequestError(404, 'There is no such certificate.');
  });
  expect(await screen.findByText('No certificate was found')).toBeVisible();
});
