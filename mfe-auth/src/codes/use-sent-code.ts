import { useEffect, useState } from 'react';
import { readSessionItem, writeSessionItem } from '../forms/session-storage';

/** An OTP that has been sent, and not yet entered. */
export interface SentCode {
  email: string;
  authId: string;
  sentAt: number;
}

/** The OTP that this screen is waiting for. It survives a reload, but not leaving the screen. */
export function useSentCode(flow: string): [SentCode | null, (sent: SentCode | null) => void] {
  const [sent, setSent] = useState(() => readSessionItem(flow) as SentCode | null);
  useEffect(() => {
    writeSessionItem(flow, sent);
    return () => {
      writeSessionItem(flow, null);
    };
  }, [flow, sent]);
  return [sent, setSent];
}

export const createSentCode = (email: string, authId: string): SentCode => ({
  email,
  authId,
  sentAt: Date.now(),
});
