import {
  keepPreviousData,
  skipToken,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { encodeCall, type Answer, type Call, type Input } from '@vetportal/contract/call';
import type { RequestError, Transfer } from '@vetportal/contract/host';
import { useCallback } from 'react';
import { useHost } from './host';

/** The state of a call that reads. */
export type AnswerQuery<T> = UseQueryResult<T, RequestError>;

/** The state of a call that changes something, with `mutate` and `mutateAsync` to make it. */
export type Action<C extends Call> = UseMutationResult<Answer<C>, RequestError, Input<C>>;

type Api = <C extends Call>(call: C, input?: Input<C>, transfer?: Transfer) => Promise<Answer<C>>;

export function isRequestError(error: unknown): error is RequestError {
  return error instanceof Error && 'status' in error;
}

/** Makes any call of the contract. Most screens want `useAnswer` or `useAction` instead. */
export function useApi(): Api {
  const { request } = useHost();
  return useCallback(
    (call, input, transfer) =>
      request({
        ...encodeCall(call, input),
        ...transfer,
        anonymous: call.audience === 'public',
        download: Boolean(call.download),
        deduplicate: call.kind === 'mutation' && !call.repeatable,
      }) as Promise<Answer<typeof call>>,
    [request],
  );
}

interface AnswerOptions {
  /** Shows the last answer while the one for new input is on its way. */
  keepPrevious?: boolean;
  /** Asks again this often, in milliseconds. */
  refetchInterval?: number;
}

/** Reads by a call, cached under `[call.path, input]`. With null for `input` it waits. */
export function useAnswer<C extends Call>(
  call: C,
  input?: Input<C> | null,
  { keepPrevious, refetchInterval }: AnswerOptions = {},
): AnswerQuery<Answer<C>> {
  const api = useApi();
  return useQuery<Answer<C>, RequestError>({
    queryKey: [call.path, input],
    queryFn: input === null ? skipToken : ({ signal }) => api(call, input, { signal }),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval,
  });
}

interface ActionOptions<C extends Call> {
  /** The alert that confirms it. */
  success?: string | ((answer: Answer<C>, input: Input<C>) => string);
  /** How long its alerts stay. */
  seconds?: number;
  /** The screen shows a failure itself, as a form does, so no alert is needed. */
  inlineFailure?: boolean;
  /** The calls whose answers it changes. If left out, all that the module has read. */
  changes?: Call[];
}

/** Changes something by a call. It settles once what is on screen shows the change. */
export function useAction<C extends Call>(call: C, options: ActionOptions<C> = {}): Action<C> {
  const { success, seconds, inlineFailure, changes } = options;
  const api = useApi();
  const { alert } = useHost();
  const cache = useQueryClient();
  return useMutation<Answer<C>, RequestError, Input<C>>({
    mutationFn: (input) => api(call, input),
    async onSuccess(answer, input) {
      const message = typeof success === 'function' ? success(answer, input) : success;
      if (message) alert({ severity: 'success', message, seconds });
      await cache.invalidateQueries({
        predicate: ({ queryKey }) => changes?.some(({ path }) => path === queryKey[0]) ?? true,
      });
    },
    async onError({ message, status }) {
      if (!inlineFailure) alert({ severity: 'error', message, seconds });
      // The screen was out of date, so it must show what has changed.
      if (status === 409) await cache.invalidateQueries();
    },
  });
}
