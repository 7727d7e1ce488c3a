import { resendAfterSeconds, resendCode } from '@vetportal/contract/credentials';
import { useAction } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './Codes.module.css';
import { createSentCode, type SentCode } from './use-sent-code';

interface Props {
  sent: SentCode;
  /** Called with the resent code, or with null to start again. */
  onChange: (sent: SentCode | null) => void;
}

/** The Resend and Change email buttons, for when the OTP does not arrive. */
export function CodeActions({ sent, onChange }: Props): ReactNode {
  const resend = useAction(resendCode, { success: ({ message }) => message, seconds: 5 });
  const [now, setNow] = useState(Date.now);
  const secondsLeft = Math.min(
    resendAfterSeconds,
    resendAfterSeconds - Math.floor((now - sent.sentAt) / 1000),
  );

  useEffect(() => {
    const timer = setInterval(() => {
      setNow(Date.now());
    }, 1000);
    return () => {
      clearInterval(timer);
    };
  }, []);

  const onSuccess = () => {
    onChange(createSentCode(sent.email, sent.authId));
  };
  return (
    <div className={styles.actions}>
      <Button
        disabled={secondsLeft > 0}
        loading={resend.isPending}
        onClick={() => {
          resend.mutate({ body: { authId: sent.authId } }, { onSuccess });
        }}
      >
        Resend OTP{secondsLeft > 0 && <span aria-hidden>({secondsLeft} s)</span>}
      </Button>
      <Button
        type="link"
        onClick={() => {
          onChange(null);
        }}
      >
        Change email
      </Button>
    </div>
  );
}
