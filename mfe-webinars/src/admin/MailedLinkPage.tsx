import { Navigate, useLocation } from '@vetportal/module-kit/router';
import type { ReactNode } from 'react';

/** Mails and calendar entries have the vet's address of a webinar. An admin goes on to their own. */
export default function MailedLinkPage(): ReactNode {
  return <Navigate to={`/webinarAdminDetail${useLocation().search}`} replace />;
}
