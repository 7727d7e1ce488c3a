export function isSupported(): boolean {
  return (
    // Since Chrome 100.
    'AbortSignal' in window &&
    'throwIfAborted' in AbortSignal.prototype &&
    // Since Safari 16.
    CSS.supports('overscroll-behavior', 'none') &&
    // Firefox gained this last of the three.
    'HTMLDialogElement' in window
  );
}
