import { visitorHome } from '@vetportal/contract/home';
import { withNext } from '@vetportal/contract/portal-path';
import type { homeWebinars, SlotParams } from '@vetportal/contract/slots';
import { useAnswer, useHost } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import { UpcomingWebinars } from './UpcomingWebinars';

export default function VisitorHomeWebinars({
  layout,
}: SlotParams<typeof homeWebinars>): ReactNode {
  const { publicPages } = useHost();
  const linkTo = (path: string) => (publicPages ? path : withNext('/login', path));
  const home = useAnswer(visitorHome);
  return <UpcomingWebinars home={home} layout={layout} linkTo={linkTo} />;
}
