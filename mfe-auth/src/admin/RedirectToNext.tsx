import { toPortalPath } from '@vetportal/contract/portal-path';
import { Navigate } from '@vetportal/module-kit/router';
import { useEffect, useState, type ReactNode } from 'react';
import { readSessionItem, writeSessionItem } from '../forms/session-storage';

/** Redirects to the page that was requested before "Login as Admin" left the portal. */
export function RedirectToNext(): ReactNode {
  const [next] = useState(() => toPortalPath(readSessionItem('next')) ?? '/');
  useEffect(() => {
    writeSessionItem('next', null);
  }, []);
  return <Navigate to={next} replace />;
}
