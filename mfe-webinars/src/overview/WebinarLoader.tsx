import type { ApiQuery } from '@vetportal/module-kit';
import { Answered, EmptyState, LinkButton, LoadFailure, Page } from '@vetportal/shared-ui/page';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props<Webinar> {
  query: ApiQuery<Webinar>;
  children: (webinar: Webinar) => ReactNode;
}

/** Shows a 404 as an empty state, because emails and calendars still link to cancelled webinars. */
export function WebinarLoader<Webinar>({ query, children }: Props<Webinar>): ReactNode {
  const isNotFound = query.error?.status === 404;
  if (!isNotFound && (query.data || !query.error))
    return <Answered query={query}>{children}</Answered>;
  return (
    <Page title="Webinar" backTo="/webinar">
      {isNotFound ? (
        <EmptyState
          icon={CalendarX}
          title="This webinar is not available"
          hint="It may have been cancelled."
          action={<LinkButton to="/webinar">See all webinars</LinkButton>}
        />
      ) : (
        <LoadFailure query={query} />
      )}
    </Page>
  );
}
