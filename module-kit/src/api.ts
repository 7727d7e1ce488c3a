import {
  keepPreviousData,
  skipToken,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { encodeCall, type ResponseOf, type Call, type Input } from '@vetportal/contract/call';
import type { HostRequest, RequestError, Transfer } from '@vetportal/contract/host';
import type { Queued, Queueing } from '@vetportal/contract/offline';
import { use, useCallback } from 'react';
import { useHost } from './host';
import { PrerenderContext } from './prerender/hydration';

/** The TanStack Query result that `useAnswer` returns. */
export type ApiQuery<T> = UseQueryResult<T, RequestError>;

/** The TanStack mutation that `useAction` returns. Run it with `mutate` or `mutateAsync`. */
export type Action<C extends Call> = UseMutationResult<ResponseOf<C>, RequestError, Input<C>>;

type Api = <C extends Call>(
  call: C,
  input?: Input<C>,
  options?: Transfer & Pick<HostRequest, 'keep' | 'queue'>,
) => Promise<ResponseOf<C>>;

/** Whether an error came from an API call, and so has a `status` and a message fit to show. */
export function isRequestError(error: unknown): error is RequestError {
  return error instanceof Error && 'status' in error;
}

/** Whether a call with `queue` was left in the outbox, and so has no response yet. */
export function isQueued(response: unknown): boolean {
  return (response as Partial<Queued> | null)?.queued === true;
}

/** Returns a function that makes any call. Most pages want `useAnswer` or `useAction` instead. */
export function useApi(): Api {
  const { request } = useHost();
  return useCallback(
    (call, input, options) =>
      request({
        ...encodeCall(call, input),
        keep: call.kind === 'query',
        ...options,
        anonymous: call.audience === 'public',
        download: Boolean(call.download),
        deduplicate: call.kind === 'mutation' && !call.repeatable,
      }) as Promise<ResponseOf<typeof call>>,
    [request],
  );
}

interface QueryOptions {
  /** Keeps showing the previous response while the one for new input is loading. */
  keepPrevious?: boolean;
  /** The polling interval, in milliseconds. */
  refetchInterval?: number;
}

/** Fetches a call's response, cached under `[call.path, input]`. A null `input` disables it. */
export function useAnswer<C extends Call>(
  call: C,
  input?: Input<C> | null,
  { keepPrevious, refetchInterval }: QueryOptions = {},
): ApiQuery<ResponseOf<C>> {
  const api = useApi();
  const prerendering = use(PrerenderContext);
  return useQuery<ResponseOf<C>, RequestError>({
    queryKey: [call.path, input],
    queryFn: input === null ? skipToken : ({ signal }) => api(call, input, { signal }),
    initialData: (input === null ? undefined : prerendering?.getResponse(call, input)) as undefined,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval,
  });
}

interface ActionOptions<C extends Call> {
  /** The message of the success alert. */
  success?: string | ((response: ResponseOf<C>, input: Input<C>) => string);
  /** How long its alerts are shown. */
  seconds?: number;
  /** Shows no error alert, because the page displays the error itself, as a form does. */
  inlineFailure?: boolean;
  /** The calls to refetch after a success. Defaults to all that the module has cached. */
  invalidates?: Call[];
  /** With no connection, the call waits in a vet's outbox. Its result then passes `isQueued`. */
  queue?: (input: Input<C>) => Queueing;
}

/** Runs a call as a mutation. It settles once the affected data on screen has been refetched. */
export function useAction<C extends Call>(call: C, options: ActionOptions<C> = {}): Action<C> {
  const { success, seconds, inlineFailure, invalidates, queue } = options;
  const api = useApi();
  const { alert } = useHost();
  const queryClient = useQueryClient();
  return useMutation<ResponseOf<C>, RequestError, Input<C>>({
    mutationFn: (input) => api(call, input, { queue: queue?.(input) }),
    async onSuccess(response, input) {
      if (isQueued(response)) {
        if (success)
          alert({
            severity: 'success',
            message: 'Kept on this device. It will be sent as soon as it can.',
            seconds: 4,
          });
        return;
      }
      const message = typeof success === 'function' ? success(response, input) : success;
      if (message) alert({ severity: 'success', message, seconds });
      await queryClient.invalidateQueries({
        predicate: ({ queryKey }) => invalidates?.some(({ path }) => path === queryKey[0]) ?? true,
      });
    },
    async onError({ message, status }) {
      if (!inlineFailure) alert({ severity: 'error', message, seconds });
      // A conflict means that the data on screen is stale.
      if (status === 409) await queryClient.invalidateQueries();
    },
  });
}
