import type { RequestError } from '@vetportal/contract/host';
import { unreadRepliesCode } from '@vetportal/contract/queries';
import { Button } from '@vetportal/shared-ui/button';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { Notice } from '@vetportal/shared-ui/page';
import { useEffect, useState, type ReactNode } from 'react';

/** Runs an action and shows its result, with `errorPrefix` before any error. Never rejects. */
export type RunAction = (
  errorPrefix: string,
  action: () => Promise<{ message: string }>,
) => Promise<void>;

const titles = {
  success: 'Done',
  warning: 'There are unread replies',
  error: 'Some error has occurred',
};

interface Result {
  tone: keyof typeof titles;
  message: string;
  /** Set only for an error. */
  retry?: () => Promise<void>;
}

const successMs = 1000;

/** Use it in the page, not in a card, because an action often removes its card from the tab. */
export function useResultDialog(): [RunAction, ReactNode] {
  const [result, setResult] = useState<Result>();
  const [busy, setBusy] = useState(false);
  const close = () => setResult(undefined);

  useEffect(() => {
    if (result?.tone !== 'success') return;
    const timer = setTimeout(() => setResult(undefined), successMs);
    return () => clearTimeout(timer);
  }, [result]);

  async function runAction(...[errorPrefix, action]: Parameters<RunAction>): Promise<void> {
    setBusy(true);
    try {
      setResult({ tone: 'success', message: (await action()).message });
    } catch (error) {
      const { code, message } = error as RequestError;
      // No Retry here: the same request would be rejected again until the replies are read.
      if (code === unreadRepliesCode) setResult({ tone: 'warning', message });
      else
        setResult({
          tone: 'error',
          message: `${errorPrefix}. ${message}`,
          retry: () => runAction(errorPrefix, action),
        });
    }
    setBusy(false);
  }

  const dialog = result && (
    <Dialog title={titles[result.tone]} width={420} onClose={close}>
      <Notice tone={result.tone}>{result.message}</Notice>
      {result.tone !== 'success' && (
        <DialogActions>
          <Button onClick={close}>Go to Queries page</Button>
          {result.retry && (
            <Button type="primary" loading={busy} onClick={() => void result.retry?.()}>
              Retry
            </Button>
          )}
        </DialogActions>
      )}
    </Dialog>
  );
  return [runAction, dialog];
}
