import { visitorHome } from '@vetportal/contract/home';
import type { homeWebinars, SlotParams } from '@vetportal/contract/slots';
import { useAnswer } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import { UpcomingWebinars } from './UpcomingWebinars';

const linkViaLogin = (path: string) => `/login?next=${encodeURIComponent(path)}`;

export default function VisitorHomeWebinars({
  layout,
}: SlotParams<typeof homeWebinars>): ReactNode {
  const home = useAnswer(visitorHome);
  return <UpcomingWebinars home={home} layout={layout} linkTo={linkViaLogin} />;
}
