import { finishSignUp } from '@vetportal/contract/credentials';
import type { LeaveGuard } from '@vetportal/contract/host';
import { isRequestError, useApi, useHost, useLeaveGuard } from '@vetportal/module-kit';
import { Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import { useRef, type ReactNode } from 'react';
import { CodeField } from '../codes/CodeField';

// The step survives a reload, so warn only on navigating to another page.
const leavesSignUp: LeaveGuard = (from, to) => to !== null && to.pathname !== from.pathname;

export function CodeForm({ authId }: { authId: string }): ReactNode {
  const api = useApi();
  const { alert, logIn } = useHost();
  const allowLeaving = useLeaveGuard(true, 'Press OK to go back', leavesSignUp);
  // The OTP is single-use, so if `logIn` fails, a retry must reuse the token and not resend it.
  const token = useRef<string>(null);

  const form = useForm({
    schema: finishSignUp.body.pick(['otp']),
    initialValues: { otp: '' },
    async onSubmit({ otp }) {
      try {
        token.current ??= (await api(finishSignUp, { body: { otp, authId } })).id_token;
      } catch (error) {
        if (isRequestError(error) && error.fields?.otp) {
          alert({ severity: 'warning', message: 'Incorrect OTP', seconds: 2 });
        }
        throw error;
      }
      allowLeaving();
      await logIn(token.current);
      alert({ severity: 'success', message: 'Account created. Please create your profile.' });
    },
  });

  return (
    <Form form={form} label="OTP">
      <CodeField maxDigits={8} />
      <SubmitButton block>Submit OTP</SubmitButton>
    </Form>
  );
}
