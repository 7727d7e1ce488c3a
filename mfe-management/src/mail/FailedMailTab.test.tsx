import { screen } from '@testing-library/react';
import * as calls from '@vetportal/contract/failed-mail';
import { renderInHost } from '@vetportal/module-kit/testing';
import FailedMailTab from './FailedMailTab';

test('a failed email shows its reason, and leaves the list when it is sent again', async () => {
  let results = [
    {
      id: 7,
      to: 'vet@example.org',
      subject: 'Approved',
      failed_at: '2026-03-01T10:00:00Z',
      reason: '550 No such mailbox',
    },
  ];
  const resend = () => {
    results = [];
    return { message: 'Queued' };
  };
  const { user } = renderInHost(<FailedMailTab />, {
    answers: [
      [calls.listFailedMail, () => ({ results, count: results.length })],
      [calls.resendLetter, resend],
    ],
  });

  await screen.findByText('550 No such mailbox');
  await user.click(screen.getByRole('button', { name: 'Send again' }));

  await screen.findByText('No failed mail');
  expect(screen.getByRole('button', { name: 'Send all again' })).toBeDisabled();
});

test('an email superseded by a later one says so, and can only be discarded', async () => {
  const results = [
    {
      id: 7,
      to: 'vet@example.org',
      subject: 'Approved',
      failed_at: '2026-03-01T10:00:00Z',
      reason: '554 Refused',
      overtaken: true,
    },
  ];
  renderInHost(<FailedMailTab />, { answers: [[calls.listFailedMail, { results, count: 1 }]] });
  await screen.findByText(calls.supersededEmailMessage);
  expect(screen.getByText('Send again').closest('button')).toBeDisabled();
  expect(screen.getByText('Discard').closest('button')).toBeEnabled();
});
