import { useRef, useState } from 'react';

/**
 * Applies each move optimistically, and queues the requests so that quick key presses arrive in
 * order. Once the queue is empty it returns the saved order, which rolls back any failed move.
 */
export function useOptimisticOrder(
  saved: number[],
  send: (id: number, index: number, seenOrder: number[]) => Promise<unknown>,
): [number[], (id: number, index: number) => void] {
  const [pending, setPending] = useState<{ id: number; index: number }[]>([]);
  const lastRequest = useRef<Promise<unknown>>(null);
  const order = pending
    .filter(({ id }) => saved.includes(id))
    .reduce(
      (ids, { id, index }) => ids.filter((each) => each !== id).toSpliced(index, 0, id),
      saved,
    );

  function move(id: number, index: number): void {
    setPending((moves) => [...moves, { id, index }]);
    const request = Promise.resolve(lastRequest.current)
      .then(() => send(id, index, order))
      // `useAction` has already shown the error.
      .catch(() => undefined)
      .then(() => {
        if (lastRequest.current === request) setPending([]);
      });
    lastRequest.current = request;
  }

  return [order, move];
}
