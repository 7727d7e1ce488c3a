import { cleanup, screen } from '@testing-library/react';
import { readProfile } from '@vetportal/contract/accounts';
import { beginSignUp, finishSignUp, resendCode } from '@vetportal/contract/credentials';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { readSessionItem, writeSessionItem } from '../forms/session-storage';
import AwaitingPage from './AwaitingPage';
import SignUpPage from './SignUpPage';

async function submit(response, confirmation = 'Herd@health9') {
  const rendered = renderInHost(<SignUpPage />, { answers: [[beginSignUp, response]] });
  for (const [label, text] of [
    ['Email', ' V@Example.org'],
    ['Password', 'Herd@health9'],
    ['Confirm password', confirmation],
  ]) {
    await rendered.user.click(screen.getByLabelText(label));
    await rendered.user.paste(text);
  }
  await rendered.user.keyboard('{Enter}');
  return rendered;
}

test('passwords that differ are not sent', async () => {
  const { requests } = await submit({}, 'Herd@health8');
  await screen.findByText('Passwords must match');
  expect(requests).toEqual([]);
});

test('signing up with a registered email shows a prompt to log in', async () => {
  const { alerts } = await submit({ message: 'Account Already Exists', authId: null });
  await screen.findByRole('alert');
  expect(alerts).toMatchObject([{ message: 'Account already exists. Please login', seconds: 2 }]);
});

test('the OTP step is kept for a reload, without the password, and is dropped on leaving', async () => {
  const { user } = await submit({ message: 'OTP sent', authId: 'abc' });
  await screen.findByText('v@example.org');
  await user.paste(' 012 345 ');

  expect(screen.getByRole('textbox', { name: 'OTP' })).toHaveValue('012345');
  expect(screen.getByRole('button', { name: 'Resend OTP' })).toBeDisabled();
  expect(readSessionItem('sign-up')).toEqual({
    email: 'v@example.org',
    authId: 'abc',
    sentAt: expect.any(Number),
  });
  cleanup();
  expect(readSessionItem('sign-up')).toBeNull();
});

test('after 30 seconds the OTP can be sent again, and the wait starts over', async () => {
  writeSessionItem('sign-up', {
    email: 'v@example.org',
    authId: 'abc',
    sentAt: Date.now() - 30_000,
  });
  const { user, requests } = renderInHost(<SignUpPage />, {
    answers: [[resendCode, { message: 'Sent' }]],
  });
  await user.click(screen.getByRole('button', { name: 'Resend OTP' }));
  await screen.findByText(/\(\d+ s\)/);
  expect(requests[0].body.get('authId')).toBe('abc');
});

test('a wrong OTP shows an error at its field, and an alert for 2 s', async () => {
  writeSessionItem('sign-up', { email: 'v@example.org', authId: 'abc', sentAt: Date.now() });
  const rejectOtp = () =>
    Promise.reject(createRequestError(400, 'Invalid OTP', { otp: 'Invalid OTP' }));
  const { user, alerts } = renderInHost(<SignUpPage />, { answers: [[finishSignUp, rejectOtp]] });
  await user.keyboard('123456{Enter}');
  await screen.findByText('Invalid OTP');
  expect(alerts).toEqual([{ severity: 'warning', message: 'Incorrect OTP', seconds: 2 }]);
});

test('a vet who awaits approval is told to expect an email', async () => {
  renderInHost(<AwaitingPage />, { answers: [[readProfile, { rejection: null }]] });
  await screen.findByText('Registration completed successfully');
  expect(screen.getByText('An Email approval will be sent to you in a few days')).toBeVisible();
});
