/** Returns a function that runs its tasks one after another, across tabs too where there are locks. */
export function createTurns(name: string): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(task: () => Promise<T>) => {
    const result = last.then<T>(() =>
      isSecureContext ? navigator.locks.request(`vetportal.${name}`, task) : task(),
    );
    last = result.catch(() => undefined);
    return result;
  };
}
