import { screen } from '@testing-library/react';
import { refreshLogin } from '@vetportal/contract/login-state';
import { renderInHost } from '@vetportal/module-kit/testing';
import { notes, settings } from './data';
import StartPage from './StartPage';

const renderPage = () =>
  renderInHost(<StartPage />, {
    answers: [[refreshLogin, { email: 'vet@example.org' }]],
    data: [[settings, { greeting: 'Mabuhay' }], [notes]],
  });

test('it says who is logged in', async () => {
  renderPage();
  expect(await screen.findByText('You are logged in as vet@example.org.')).toBeInTheDocument();
});

test("it greets with the admin's setting", async () => {
  const { user, alerts } = renderPage();
  await user.click(await screen.findByText('Say hello'));
  expect(alerts).toMatchObject([{ message: 'Mabuhay from mfe-sample' }]);
});

test('a new note is listed', async () => {
  const { user } = renderPage();
  await user.click(screen.getByText('Add row'));
  await user.type(await screen.findByLabelText('Note'), 'Order vaccines{Enter}');
  expect(await screen.findByText('Order vaccines', { selector: 'td' })).toBeInTheDocument();
});
