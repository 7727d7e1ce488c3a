import { useLeaveGuard } from '@vetportal/module-kit';
import { createContext, use, useId, useLayoutEffect } from 'react';
import { unsavedQuestion } from '../navigation/leaving';

/** The parts of the nearest dialog that hold something which closing it would lose. */
export const UnsavedInputs = createContext<Set<string> | null>(null);

/**
 * While `unsaved`, the dialog around this component asks before it is closed or its page is left.
 * `Form` and `UploadProgress` call it themselves. While `submitting`, the screen may move on by
 * itself, so only closing the dialog or the tab asks.
 */
export function useUnsavedInput(unsaved: boolean, submitting = false): void {
  const inputs = use(UnsavedInputs);
  const id = useId();
  useLeaveGuard(unsaved && inputs !== null, unsavedQuestion, (_, to) => !submitting || !to);
  useLayoutEffect(() => {
    if (unsaved) inputs?.add(id);
    return () => void inputs?.delete(id);
  }, [id, inputs, unsaved]);
}
