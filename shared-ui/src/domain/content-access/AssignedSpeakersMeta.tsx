import type { SpeakerAccount } from '@vetportal/contract/speakers';
import { UserRoundPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardMeta } from '../../primitives/list/Card';

/** A card's line that says who its course or webinar is assigned to. */
export function AssignedSpeakersMeta({ speakers }: { speakers: SpeakerAccount[] }): ReactNode {
  if (speakers.length === 0) return null;
  return (
    <CardMeta icon={UserRoundPen}>
      Assigned to {speakers.map(({ name, email }) => name || email).join(', ')}
    </CardMeta>
  );
}
