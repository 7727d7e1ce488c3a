import { useMemo, useSyncExternalStore } from 'react';

const MINUTE = 60_000;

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
  const ahead = serverTime ? Date.parse(serverTime) - receivedAt : 0;
  const minute = useSyncExternalStore(everySecond, () => Math.floor((Date.now() + ahead) / MINUTE));
  return useMemo(() => new Date(minute * MINUTE), [minute]);
}
