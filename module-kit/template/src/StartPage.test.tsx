import { screen } from '@testing-library/react';
import { refreshLogin } from '@vetportal/contract/login-state';
import { renderInHost } from '@vetportal/module-kit/testing';
import StartPage from './StartPage';

test('it says who is logged in', async () => {
  renderInHost(<StartPage />, { answers: [[refreshLogin, { email: 'vet@example.org' }]] });
  expect(await screen.findByText('You are logged in as vet@example.org.')).toBeInTheDocument();
});
