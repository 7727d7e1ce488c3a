import type { Home } from '@vetportal/contract/home';
import type { homeWebinars, SlotParams } from '@vetportal/contract/slots';
import type { ApiQuery } from '@vetportal/module-kit';
import { HomeSection } from '@vetportal/shared-ui/home';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './UpcomingWebinars.module.css';
import { WebinarTile } from './WebinarTile';

const maxWebinars = 3;

interface Props extends SlotParams<typeof homeWebinars> {
  /** The home page's own call, which the shell fetches once for the page and for this. */
  home: ApiQuery<Home>;
  linkTo?: (path: string) => string;
}

export function UpcomingWebinars({ home, layout, linkTo = (path) => path }: Props): ReactNode {
  if (home.isPending) return <div role="status" aria-label="Loading" data-loading />;

  // Not shared-ui's `LoadFailure`, whose button would add antd to this download.
  const failure = home.error && {
    title: 'Some error occurred',
    hint: home.error.message,
    action: (
      <button className={styles.retry} onClick={() => void home.refetch()}>
        Retry
      </button>
    ),
  };
  return (
    <HomeSection
      title="Upcoming webinars"
      viewAllLink={linkTo('/webinar')}
      empty={{ icon: CalendarClock, title: 'Coming soon!', ...failure }}
      stacked={layout === 'column'}
    >
      {(home.data?.webinar_details ?? []).slice(0, maxWebinars).map((webinar) => (
        <WebinarTile
          key={webinar.webinar_id}
          webinar={webinar}
          to={linkTo(`/webinarVetDetail?id=${webinar.webinar_id}`)}
          showImage={layout === 'row'}
        />
      ))}
    </HomeSection>
  );
}
