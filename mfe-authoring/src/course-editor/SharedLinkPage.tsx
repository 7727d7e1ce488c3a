import { Navigate, useParams } from '@vetportal/module-kit/router';
import type { ReactNode } from 'react';

/** An admin who follows a course's shared link gets it in the editor. */
export default function SharedLinkPage(): ReactNode {
  const { id = '' } = useParams();
  return <Navigate to={`/newCourse?${new URLSearchParams({ id })}`} replace />;
}
