import type { Host, LeaveGuard, LoginState } from '@vetportal/contract/host';
import type { Permission } from '@vetportal/contract/permissions';
import { createContext, use, useCallback, useEffect, useLayoutEffect, useRef } from 'react';

export const HostContext = createContext<Host | null>(null);

/** The shell's state and services. */
export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('This component must be inside a module made by defineModule.');
  return host;
}

/** The current user's audience, account and country. */
export function useLogin(): LoginState {
  return useHost().login;
}

/** Whether the current user is an admin who has this permission. */
export function useCan(permission: Permission): boolean {
  return useHost().permissions?.includes(permission) ?? false;
}

const leavesPage: LeaveGuard = (from, to) => from.pathname !== to?.pathname;

/**
 * While `active`, asks `question` before the page is left by a link, by Back or by closing the
 * tab. Returns a function to call before leaving on purpose, as after a save.
 */
export function useLeaveGuard(active: boolean, question: string, guard = leavesPage): () => void {
  const { block } = useHost();
  const latestGuard = useRef(guard);
  const unblock = useRef<() => void>(null);

  useLayoutEffect(() => {
    latestGuard.current = guard;
  });
  useEffect(() => {
    if (!active) return;
    unblock.current = block((from, to) => latestGuard.current(from, to), question);
    return unblock.current;
  }, [active, block, question]);

  return useCallback(() => unblock.current?.(), []);
}
