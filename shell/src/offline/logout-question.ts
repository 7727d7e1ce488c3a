import { create } from 'zustand';
import { useOfflineStore } from './offline-store';

/** `answer` is set while the warning is shown. */
export const useLogoutQuestion = create<{ answer?: (logsOut: boolean) => void }>(() => ({}));

/** Shows the warning, and resolves to whether the vet logs out all the same. */
export async function confirmLogout(): Promise<boolean> {
  const logsOut = await new Promise<boolean>((answer) => useLogoutQuestion.setState({ answer }));
  useLogoutQuestion.setState({ answer: undefined });
  return logsOut;
}

export const hasUnsentCalls = (): boolean => useOfflineStore.getState().outbox.length > 0;
