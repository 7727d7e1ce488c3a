import * as calls from '@vetportal/contract/failed-mail';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { pluralize } from '@vetportal/shared-ui/format';
import type { List } from '@vetportal/shared-ui/list';

// Polled, because a resent email leaves the list and is back within seconds if it fails again.
export const useFailedMail = ({ page, search }: List) =>
  useAnswer(
    calls.listFailedMail,
    { query: { page }, body: { search } },
    { refetchInterval: 10_000 },
  );

export const useResendEmail = () =>
  useAction(calls.resendLetter, { success: ({ message }) => message });

export const useResendAll = () =>
  useAction(calls.resendFailedMail, {
    success: ({ queued }) => `${pluralize(queued, 'mail')} queued to be sent again.`,
  });

export const useDiscardEmail = () => useAction(calls.discardLetter, withServerMessage);
