import { useLeaveGuard } from '@vetportal/module-kit';
import { createContext, use, useId, useLayoutEffect } from 'react';
import { unsavedChangesPrompt } from '../navigation/leave-guards';

/** The ids of the components in the nearest dialog that have unsaved input. */
export const UnsavedInputsContext = createContext<Set<string> | null>(null);

/**
 * While `unsaved`, the enclosing dialog asks for confirmation before it closes or the user leaves
 * the page. `Form` and `UploadProgress` call this themselves. While `submitting`, the page may
 * navigate by itself, so only closing the dialog or the tab asks.
 */
export function useUnsavedInput(unsaved: boolean, submitting = false): void {
  const inputs = use(UnsavedInputsContext);
  const id = useId();
  useLeaveGuard(unsaved && inputs !== null, unsavedChangesPrompt, (_, to) => !submitting || !to);
  useLayoutEffect(() => {
    if (unsaved) inputs?.add(id);
    return () => void inputs?.delete(id);
  }, [id, inputs, unsaved]);
}
