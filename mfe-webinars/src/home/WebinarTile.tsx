import type { WebinarSummary } from '@vetportal/contract/webinars';
import { CreditMeta } from '@vetportal/shared-ui/certificate';
import { formatDate, formatTime } from '@vetportal/shared-ui/format';
import { Card, CardMeta } from '@vetportal/shared-ui/list';
import { CalendarDays, Clock, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  webinar: WebinarSummary;
  to: string;
  showImage: boolean;
}

export function WebinarTile({ webinar, to, showImage }: Props): ReactNode {
  const start = webinar.starts_at;
  return (
    <Card
      title={webinar.webinar_title}
      to={to}
      image={showImage ? webinar.sas_webinarimage_path : null}
      eyebrow={webinar.webinar_category}
      headingLevel={3}
    >
      <CardMeta icon={CalendarDays}>
        {formatDate(start, 'DD-MMMM YYYY', 'UTC')}, {formatTime(start, 'UTC')} UTC
      </CardMeta>
      <CardMeta icon={Clock}>
        {formatDate(start, 'DD MMM YY')}, {formatTime(start)} your time
      </CardMeta>
      <CardMeta icon={UserRound}>
        {webinar.speaker.map((speaker) => speaker.speaker_name).join(', ')}
      </CardMeta>
      <CreditMeta credit={webinar.credit} />
    </Card>
  );
}
