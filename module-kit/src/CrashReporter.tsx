import type { ParcelProps } from '@vetportal/contract/host';
import { useEffect } from 'react';
import type { ModuleDeclaration } from './declaration';
import { clearQueryCache } from './HostProvider';
import { resetFailedLoads } from './lazy';

interface Props extends Pick<ParcelProps, 'onCrash'> {
  error: unknown;
  declaration: ModuleDeclaration;
}

/** Takes the place of a page or an extension that has crashed, and tells the shell. */
export function CrashReporter({ error, declaration, onCrash }: Props): null {
  useEffect(() => {
    // A failed import or a cached response may have caused the crash, and would crash a retry too.
    resetFailedLoads();
    clearQueryCache(declaration);
    onCrash(error);
  }, [error, declaration, onCrash]);
  return null;
}
