import { useEffect, useState } from 'react';
import { recall, remember } from '../entrance/tab-memory';

/** An OTP that has been sent, and not yet entered. */
export interface SentCode {
  email: string;
  authId: string;
  sentAt: number;
}

/** The OTP that this screen is waiting for. It survives a reload, but not leaving the screen. */
export function useSentCode(flow: string): [SentCode | null, (sent: SentCode | null) => void] {
  const [sent, setSent] = useState(() => recall(flow) as SentCode | null);
  useEffect(() => {
    remember(flow, sent);
    return () => {
      remember(flow, null);
    };
  }, [flow, sent]);
  return [sent, setSent];
}

export const justSent = (email: string, authId: string): SentCode => ({
  email,
  authId,
  sentAt: Date.now(),
});
