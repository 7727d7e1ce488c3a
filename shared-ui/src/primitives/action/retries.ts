import { isRequestError } from '@vetportal/module-kit';

/**
 * Whether a call failed without a definite result, so that this attempt or an earlier one may have
 * taken effect. A retry must then send an identical request.
 */
export function isRetryable(error: unknown): boolean {
  return (
    isRequestError(error) && ([0, 401, 408, 429].includes(error.status) || error.status >= 500)
  );
}
