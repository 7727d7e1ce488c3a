import { dayjs } from '@vetportal/contract/dayjs';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { joinOpensAt, keepsJoins, scheduleOf } from '@vetportal/contract/webinars-schedule';
import { counted } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import type { CorrectableValues } from '../form/values';
import { scheduleOfWebinar } from '../schedule/times';

interface Props {
  webinar: AdminWebinar;
  values: CorrectableValues;
}

const list = new Intl.ListFormat('en-GB');

/** Warns the admin who will be emailed, and what happens to attendance, if `values` are saved. */
export function CorrectionNotice({ webinar, values }: Props): ReactNode {
  const from = scheduleOfWebinar(webinar);
  const to =
    scheduleOf(values.webinar_date, values.webinar_start_time, values.webinar_end_time) ?? from;
  const moved = +to.startsAt !== +from.startsAt || +to.endsAt !== +from.endsAt;
  const news = [
    moved && 'time',
    values.webinar_title.trim() !== webinar.webinar_title && 'title',
    values.webinar_link.trim() !== webinar.webinar_link && 'link',
  ].filter((part) => typeof part === 'string');
  const tellsVets = news.length > 0 && webinar.enrolled_count > 0;
  const mayHaveJoins =
    webinar.joined_count > 0 || !dayjs(webinar.server_time).isBefore(joinOpensAt(from));
  if (!tellsVets && !(moved && mayHaveJoins)) return null;

  return (
    <Notice tone="warning">
      {tellsVets &&
        `${counted(webinar.enrolled_count, 'enrolled vet')} will be told of the new ${list.format(news)}, and their calendars updated. `}
      {moved && mayHaveJoins && (
        <strong>
          {keepsJoins(from, to)
            ? 'Vets who have already pressed Join still count as having joined.'
            : 'The new start is not before the old end, so the attendance so far is erased. Vets must press Join again.'}
        </strong>
      )}
    </Notice>
  );
}
