import { readPublicWebinar } from '@vetportal/contract/public-pages';
import { useAnswer } from '@vetportal/module-kit';
import { Each, When } from '@vetportal/module-kit/prerender';
import { formatLength } from '@vetportal/shared-ui/format';
import { CardMeta } from '@vetportal/shared-ui/list';
import { PublicPage, PublicPageLoader } from '@vetportal/shared-ui/public-page';
import { CalendarCheck, CalendarClock, Clock, Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWebinarId } from '../overview/use-webinar-id';

export default function PublicWebinarPage(): ReactNode {
  const id = useWebinarId();
  const query = useAnswer(readPublicWebinar, id === null ? null : { params: { id } });
  return (
    <PublicPageLoader query={id === null ? null : query}>
      {(webinar) => (
        <PublicPage
          item={webinar}
          kind="Webinar"
          peopleHeading="Speakers"
          purpose={
            <When value={webinar.has_ended} otherwise="enroll">
              see more
            </When>
          }
          facts={
            <>
              <Each of={webinar.times}>
                {(time) => <CardMeta icon={CalendarClock}>{time}</CardMeta>}
              </Each>
              <When value={webinar.has_ended}>
                <CardMeta icon={CalendarCheck}>This webinar has ended</CardMeta>
              </When>
              <CardMeta icon={Clock}>{formatLength(webinar.duration_seconds)}</CardMeta>
              <CardMeta icon={Languages}>{webinar.language}</CardMeta>
            </>
          }
        />
      )}
    </PublicPageLoader>
  );
}
