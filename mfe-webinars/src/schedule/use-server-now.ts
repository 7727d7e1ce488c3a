import { dayjs } from '@vetportal/contract/dayjs';
import { useMemo, useSyncExternalStore } from 'react';

function subscribeEverySecond(onChange: () => void): () => void {
  const timer = setInterval(onChange, 1000);
  return () => {
    clearInterval(timer);
  };
}

/**
 * The server's current time, estimated from a response that carried `serverTime` and arrived at
 * `receivedAt` by this device's clock. It updates once a minute, because enrolment and Join open
 * and close on whole minutes.
 */
export function useServerNow(serverTime: string | undefined, receivedAt: number): Date {
  const clockOffset = serverTime ? dayjs(serverTime).diff(receivedAt) : 0;
  const minute = useSyncExternalStore(subscribeEverySecond, () =>
    dayjs
      .utc(Date.now() + clockOffset)
      .startOf('minute')
      .valueOf(),
  );
  return useMemo(() => new Date(minute), [minute]);
}
