import { vetHome } from '@vetportal/contract/home';
import type { homeWebinars, SlotParams } from '@vetportal/contract/slots';
import { useAnswer } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import { UpcomingWebinars } from './UpcomingWebinars';

export default function VetHomeWebinars({ layout }: SlotParams<typeof homeWebinars>): ReactNode {
  const home = useAnswer(vetHome);
  return <UpcomingWebinars home={home} layout={layout} />;
}
