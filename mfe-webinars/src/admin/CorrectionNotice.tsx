import { dayjs } from '@vetportal/contract/dayjs';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import {
  getJoinOpenTime,
  shouldKeepJoins,
  parseSchedule,
} from '@vetportal/contract/webinars-schedule';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import type { CorrectableValues } from '../form/values';
import { getWebinarSchedule } from '../schedule/times';

interface Props {
  webinar: AdminWebinar;
  values: CorrectableValues;
}

const listFormat = new Intl.ListFormat('en-GB');

/** Warns the admin who will be emailed, and what happens to attendance, if `values` are saved. */
export function CorrectionNotice({ webinar, values }: Props): ReactNode {
  const oldSchedule = getWebinarSchedule(webinar);
  const newSchedule =
    parseSchedule(values.webinar_date, values.webinar_start_time, values.webinar_end_time) ??
    oldSchedule;
  const isRescheduled =
    +newSchedule.startsAt !== +oldSchedule.startsAt || +newSchedule.endsAt !== +oldSchedule.endsAt;
  const changedFields = [
    isRescheduled && 'time',
    values.webinar_title.trim() !== webinar.webinar_title && 'title',
    values.webinar_link.trim() !== webinar.webinar_link && 'link',
  ].filter((part) => typeof part === 'string');
  const notifiesVets = changedFields.length > 0 && webinar.enrolled_count > 0;
  const mayHaveJoins =
    webinar.joined_count > 0 || !dayjs(webinar.server_time).isBefore(getJoinOpenTime(oldSchedule));
  if (!notifiesVets && !(isRescheduled && mayHaveJoins)) return null;

  return (
    <Notice tone="warning">
      {notifiesVets &&
        `${pluralize(webinar.enrolled_count, 'enrolled vet')} will be told of the new ${listFormat.format(changedFields)}, and their calendars updated. `}
      {isRescheduled && mayHaveJoins && (
        <strong>
          {shouldKeepJoins(oldSchedule, newSchedule)
            ? 'Vets who have already pressed Join still count as having joined.'
            : 'The new start is not before the old end, so the attendance so far is erased. Vets must press Join again.'}
        </strong>
      )}
    </Notice>
  );
}
