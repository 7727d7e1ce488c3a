import { screen } from '@testing-library/react';
import { finishRecovery, readRecoveryLink } from '@vetportal/contract/credentials';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import RecoveryPage from './RecoveryPage';

const at = '/recoverpass?token=abc';

test('an emailed link sets the password, and a weak one shows an error at its field', async () => {
  const weakMessage = 'This password is easy to guess';
  const finish = jest
    .fn()
    .mockRejectedValueOnce(createRequestError(400, weakMessage, { new_password: weakMessage }))
    .mockResolvedValue({ tokenId: 'done' });
  const { user } = renderInHost(<RecoveryPage />, {
    initialUrl: at,
    answers: [
      [readRecoveryLink, { email: 'asha@example.org' }],
      [finishRecovery, finish],
    ],
  });
  await screen.findByText('asha@example.org');
  async function submit(password) {
    for (const label of ['New password', 'Confirm password']) {
      await user.clear(screen.getByLabelText(label));
      await user.paste(password);
    }
    await user.keyboard('{Enter}');
  }

  await submit('Password@1');
  await screen.findByText(weakMessage);
  await submit('Herd@health9');
  await screen.findByText('Password Changed Successfully. Please login');
  expect(finish.mock.lastCall[0].body.get('authId')).toBe('abc');
});

test('a used link says so, and leads to a new request', async () => {
  const rejectAsUsed = () => Promise.reject(createRequestError(400, 'Used'));
  const { user } = renderInHost(<RecoveryPage />, {
    initialUrl: at,
    answers: [[readRecoveryLink, rejectAsUsed]],
  });
  await user.click(await screen.findByText('Ask for a new one'));
  expect(await screen.findByText('Send OTP')).toBeInTheDocument();
});
