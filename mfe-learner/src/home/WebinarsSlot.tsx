import { homeWebinars, type SlotParams } from '@vetportal/contract/slots';
import { Extension, useExtensions } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { HomeSection } from '@vetportal/shared-ui/home';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LinkBuilder } from './slides';
import styles from './WebinarsSlot.module.css';

interface Props extends SlotParams<typeof homeWebinars> {
  linkTo: LinkBuilder;
}

/** The upcoming webinars, which another module provides. If none does, a link stands in. */
export function WebinarsSlot({ layout, linkTo }: Props): ReactNode {
  const [extension] = useExtensions(homeWebinars);
  if (extension) {
    return (
      <div className={styles[layout]}>
        <Extension extension={extension} params={{ layout }} />
      </div>
    );
  }
  const to = linkTo('/webinar');
  const action = <Link to={to}>See the webinars</Link>;
  return (
    <HomeSection
      title="Upcoming webinars"
      viewAllLink={to}
      empty={{ icon: CalendarClock, title: 'Webinars have a page of their own', action }}
    >
      {[]}
    </HomeSection>
  );
}
