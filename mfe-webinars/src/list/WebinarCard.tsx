import type { WebinarDetails } from '@vetportal/contract/webinars';
import { Card, CardMeta } from '@vetportal/shared-ui/list';
import { Mic } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { EvaluationRule } from '../overview/EvaluationRule';
import { WebinarTime } from '../schedule/WebinarTime';

interface Props extends Omit<ComponentProps<typeof Card>, 'title'> {
  webinar: WebinarDetails;
}

export function WebinarCard({ webinar, children, ...card }: Props): ReactNode {
  return (
    <Card
      title={webinar.webinar_title}
      image={webinar.sas_webinarimage_path}
      eyebrow={webinar.webinar_category}
      {...card}
    >
      <WebinarTime webinar={webinar} />
      <CardMeta icon={Mic} oneLine>
        {webinar.speaker.map((each) => each.speaker_name).join(', ') || 'No speaker yet'}
      </CardMeta>
      {children}
      <EvaluationRule webinar={webinar} />
    </Card>
  );
}
