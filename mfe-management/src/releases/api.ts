import * as calls from '@vetportal/contract/releases';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withServerMessage, withSuccessAlert } from '@vetportal/shared-ui/action';

// Polled, so that the error counts update while an admin watches a rollout.
export const useModules = () => useAnswer(calls.listModules, {}, { refetchInterval: 15_000 });
export const useModuleErrors = (name: string) =>
  useAnswer(calls.listModuleErrors, { query: { name } });
export const usePromote = () => useAction(calls.promoteModule, withServerMessage);
export const useRollBack = () => useAction(calls.rollBackModule, withServerMessage);
export const useRemove = () => useAction(calls.removeModule, withServerMessage);

export const useTokens = () => useAnswer(calls.listReleaseTokens);
export const useCreateToken = () => useAction(calls.createReleaseToken, { inlineFailure: true });
export const useRevokeToken = () =>
  useAction(calls.revokeReleaseToken, withSuccessAlert('Token revoked'));
