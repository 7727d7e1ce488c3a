import * as calls from '@vetportal/contract/releases';
import { useAction, useAnswer } from '@vetportal/module-kit';

const inDialog = { seconds: 5, inlineFailure: true };
const saysWhatIsLive = { ...inDialog, success: ({ message }: { message: string }) => message };

// Watched while a rollout is under way, so the error counts keep coming.
export const useModules = () => useAnswer(calls.listModules, {}, { refetchInterval: 15_000 });
export const usePromote = () => useAction(calls.promoteModule, saysWhatIsLive);
export const useRollBack = () => useAction(calls.rollBackModule, saysWhatIsLive);
export const useRemove = () => useAction(calls.removeModule, saysWhatIsLive);

export const useTokens = () => useAnswer(calls.listReleaseTokens);
export const useCreateToken = () => useAction(calls.createReleaseToken, inDialog);
export const useRevokeToken = () =>
  useAction(calls.revokeReleaseToken, { ...inDialog, success: 'Token revoked' });
