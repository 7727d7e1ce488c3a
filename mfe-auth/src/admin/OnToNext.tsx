import { Navigate } from '@vetportal/module-kit/router';
import { useEffect, useState, type ReactNode } from 'react';
import { recall, remember } from '../entrance/tab-memory';
import { localPath } from '../login/destination';

/** Redirects to the page that was requested before "Login as Admin" left the portal. */
export function OnToNext(): ReactNode {
  const [next] = useState(() => localPath(recall('next')));
  useEffect(() => {
    remember('next', null);
  }, []);
  return <Navigate to={next} replace />;
}
