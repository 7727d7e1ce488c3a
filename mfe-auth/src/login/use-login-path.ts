import { readNext, withNext } from '@vetportal/contract/portal-path';
import { useLocation } from '@vetportal/module-kit/router';

/** The login page's path, with the current page's `next`. */
export const useLoginPath = (): string => withNext('/login', readNext(useLocation().search));
