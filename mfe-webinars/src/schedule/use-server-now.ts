import { dayjs } from '@vetportal/contract/dayjs';
import { useMemo, useSyncExternalStore } from 'react';

function everySecond(onChange: () => void): () => void {
  const timer = setInterval(onChange, 1000);
  return () => {
    clearInterval(timer);
  };
}

/**
 * The server's time, counted on from an answer that gave it at `receivedAt` by this device's clock.
 * Everything opens and closes on a whole minute, so it changes only that often.
 */
export function useServerNow(serverTime: string | undefined, receivedAt: number): Date {
  const ahead = serverTime ? dayjs(serverTime).diff(receivedAt) : 0;
  const minute = useSyncExternalStore(everySecond, () =>
    dayjs
      .utc(Date.now() + ahead)
      .startOf('minute')
      .valueOf(),
  );
  return useMemo(() => new Date(minute), [minute]);
}
