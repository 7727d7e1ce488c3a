import type { WebinarSummary } from '@vetportal/contract/webinars';
import { CreditMeta } from '@vetportal/shared-ui/certificate';
import { Card, CardMeta } from '@vetportal/shared-ui/list';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { WebinarTime } from '../schedule/WebinarTime';

interface Props {
  webinar: WebinarSummary;
  to: string;
  showImage: boolean;
}

export function WebinarTile({ webinar, to, showImage }: Props): ReactNode {
  return (
    <Card
      title={webinar.webinar_title}
      to={to}
      image={showImage ? webinar.sas_webinarimage_path : null}
      eyebrow={webinar.webinar_category}
      headingLevel={3}
    >
      <WebinarTime webinar={webinar} />
      <CardMeta icon={UserRound}>
        {webinar.speaker.map((speaker) => speaker.speaker_name).join(', ')}
      </CardMeta>
      <CreditMeta credit={webinar.credit} />
    </Card>
  );
}
