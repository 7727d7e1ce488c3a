import * as calls from '@vetportal/contract/releases';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { confirmedByAnswer, confirmedWith } from '@vetportal/shared-ui/action';

// Polled, so that the error counts update while an admin watches a rollout.
export const useModules = () => useAnswer(calls.listModules, {}, { refetchInterval: 15_000 });
export const usePromote = () => useAction(calls.promoteModule, confirmedByAnswer);
export const useRollBack = () => useAction(calls.rollBackModule, confirmedByAnswer);
export const useRemove = () => useAction(calls.removeModule, confirmedByAnswer);

export const useTokens = () => useAnswer(calls.listReleaseTokens);
export const useCreateToken = () => useAction(calls.createReleaseToken, { inlineFailure: true });
export const useRevokeToken = () =>
  useAction(calls.revokeReleaseToken, confirmedWith('Token revoked'));
