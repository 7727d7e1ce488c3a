import { screen, waitFor } from '@testing-library/react';
import { authenticatorRequiredCode, logIn } from '@vetportal/contract/credentials';
import { Route, Routes } from '@vetportal/module-kit/router';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import RecoveryPage from '../passwords/RecoveryPage';
import LoginPage from './LoginPage';

const visitor = { login: { audience: 'visitor', account: null, country: 'India', expired: false } };

test.each([
  ['vet', '/courses?page=2'],
  ['awaiting', '/courses?page=2'],
])('a login as %s goes on to %s', (audience, path) => {
  const { getUrl } = renderInHost(
    <Routes>
      <Route path="/login" element={<LoginPage />} />
      <Route path="*" element={null} />
    </Routes>,
    {
      initialUrl: '/login?next=%2Fcourses%3Fpage%3D2',
      host: { login: { ...visitor.login, audience } },
    },
  );
  expect(getUrl()).toBe(path);
});

test.each([
  [
    createRequestError(401, 'Invalid credentials'),
    'That email and password do not match.',
    ['Invalid credentials'],
  ],
  [createRequestError(429, 'Try again in 5 minutes.'), 'Try again in 5 minutes.', []],
])(
  'a rejected login says why, and keeps what was typed (%s)',
  async (error, formError, alertMessages) => {
    const { user, alerts } = renderInHost(<LoginPage />, {
      host: visitor,
      answers: [[logIn, () => Promise.reject(error)]],
    });
    await user.type(screen.getByLabelText('Email'), 'v@example.org');
    await user.type(screen.getByLabelText('Password'), 'Herd@health9{Enter}');

    expect(await screen.findByRole('alert')).toHaveTextContent(formError);
    expect(alerts.map(({ message }) => message)).toEqual(alertMessages);
    expect(screen.getByLabelText('Password')).toHaveValue('Herd@health9');
  },
);

test('the page leads to sign-up, recovery and the admin login, and can show the password', async () => {
  const { user } = renderInHost(<LoginPage />, { host: visitor });
  const getHref = (text) => screen.getByText(text).closest('a').getAttribute('href');
  expect(['Sign up', 'Forgot Password', 'Login as Admin'].map(getHref)).toEqual([
    '/signup',
    '/recoverpass',
    '/api/login/loginpage',
  ]);
  expect(screen.getByText('Sign up').parentElement).toHaveTextContent(
    'Not an existing user? Sign up',
  );
  await user.click(screen.getByLabelText('Show password'));
  expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'text');
});

test('an email typed on the login page is prefilled for recovery', async () => {
  const { user } = renderInHost(
    <Routes>
      <Route path="/login" element={<LoginPage />} />
      <Route path="/recoverpass" element={<RecoveryPage />} />
    </Routes>,
    { initialUrl: '/login', host: visitor },
  );
  await user.type(screen.getByLabelText('Email'), 'asha@example.org');
  await user.click(screen.getByText('Forgot Password'));
  await screen.findByText('Send OTP');
  expect(screen.getByLabelText('Email')).toHaveValue('asha@example.org');
  expect(JSON.stringify({ ...sessionStorage })).not.toContain('asha');
});

test('an admin with an authenticator app is asked for its code, and types no password again', async () => {
  const tokens = [];
  const codeRequired = createRequestError(401, 'Enter it.', undefined, authenticatorRequiredCode);
  const respond = ({ body }) =>
    body.get('authenticator_code') === '012345'
      ? { id_token: 'token' }
      : Promise.reject(codeRequired);
  const { user, alerts } = renderInHost(<LoginPage />, {
    host: { ...visitor, logIn: (token) => tokens.push(token) },
    answers: [[logIn, respond]],
  });
  await user.type(screen.getByLabelText('Email'), 'a@example.org');
  await user.type(screen.getByLabelText('Password'), 'Herd@health9{Enter}');
  await user.type(await screen.findByLabelText('Authenticator code'), '012 345{Enter}');
  await waitFor(() => expect(tokens).toEqual(['token']));
  expect(alerts).toEqual([]);
});
