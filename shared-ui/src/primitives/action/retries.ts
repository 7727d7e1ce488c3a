import { isRequestError } from '@vetportal/module-kit';

/**
 * Whether a call failed without the server judging it, so that this try or an earlier one may have
 * taken effect. The next try must then be the very same request.
 */
export function mayBeRepeated(error: unknown): boolean {
  return (
    isRequestError(error) && ([0, 401, 408, 429].includes(error.status) || error.status >= 500)
  );
}
