import { readNext, withNext } from '@vetportal/contract/portal-path';
import { useLocation } from 'react-router-dom';

/** Where a visitor's Login and Sign Up links lead. Both keep the current page's `next`. */
export function useVisitorPaths(): { loginPath: string; signUpPath: string } {
  const next = readNext(useLocation().search);
  return { loginPath: withNext('/login', next), signUpPath: withNext('/signup', next) };
}
