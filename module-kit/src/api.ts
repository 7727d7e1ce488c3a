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

/** The TanStack Query result that `useAnswer` returns. */
export type AnswerQuery<T> = UseQueryResult<T, RequestError>;

/** The TanStack mutation that `useAction` returns. Run it with `mutate` or `mutateAsync`. */
export type Action<C extends Call> = UseMutationResult<Answer<C>, RequestError, Input<C>>;

type Api = <C extends Call>(call: C, input?: Input<C>, transfer?: Transfer) => Promise<Answer<C>>;

/** Whether an error came from an API call, and so has a `status` and a message fit to show. */
export function isRequestError(error: unknown): error is RequestError {
  return error instanceof Error && 'status' in error;
}

/** Returns a function that makes any call. Most pages want `useAnswer` or `useAction` instead. */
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
  /** Keeps showing the previous response while the one for new input is loading. */
  keepPrevious?: boolean;
  /** The polling interval, in milliseconds. */
  refetchInterval?: number;
}

/** Fetches a call's response, cached under `[call.path, input]`. A null `input` disables it. */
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
  /** The message of the success alert. */
  success?: string | ((answer: Answer<C>, input: Input<C>) => string);
  /** How long its alerts are shown. */
  seconds?: number;
  /** Shows no error alert, because the page displays the error itself, as a form does. */
  inlineFailure?: boolean;
  /** The calls to refetch after a success. Defaults to all that the module has cached. */
  changes?: Call[];
}

/** Runs a call as a mutation. It settles once the affected data on screen has been refetched. */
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
      // A conflict means that the data on screen is stale.
      if (status === 409) await cache.invalidateQueries();
    },
  });
}
