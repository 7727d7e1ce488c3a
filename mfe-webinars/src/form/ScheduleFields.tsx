import { timeZones } from '@vetportal/contract/countries';
import { maxLength } from '@vetportal/contract/limits';
import { getUtcOffset } from '@vetportal/contract/utc-offset';
import { getWebinarDayRange } from '@vetportal/contract/webinars-form';
import { parseUtcDateTime, parseSchedule } from '@vetportal/contract/webinars-schedule';
import { Field, NativeSelect, TextField, useFormikContext } from '@vetportal/shared-ui/form';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { formatDateAndTimes } from '../schedule/times';
import type { CorrectableValues } from './values';
import styles from './WebinarForm.module.css';
import { toUtc, toZone, type Times } from './zoned-times';

export function TitleAndLinkFields(): ReactNode {
  return (
    <>
      <TextField name="webinar_title" label="Title" maxLength={maxLength.title} counter />
      <TextField
        name="webinar_link"
        label="Webinar URL"
        type="url"
        placeholder="https://"
        hint="The Zoom, Teams or Google Meet link. Vets get it only when they press Join."
      />
    </>
  );
}

const zoneNames = new Map([
  [timeZones.India, 'India (IST)'],
  [timeZones.Philippines, 'Philippines (PHT)'],
  ['UTC', 'UTC'],
]);

function getOwnZone(): string {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // Chrome gives India's zone its old name.
  return zone === 'Asia/Calcutta' ? timeZones.India : zone;
}

/** The date and times are typed in a zone of the admin's choice. The form keeps them in UTC. */
export function ScheduleFields({ now }: { now: Date }): ReactNode {
  const { values, setValues } = useFormikContext<CorrectableValues>();
  const { webinar_date, webinar_start_time, webinar_end_time } = values;
  const utc = { webinar_date, webinar_start_time, webinar_end_time };
  const [zone, setZone] = useState(getOwnZone);
  // What was typed is kept, since a half-typed date does not survive conversion there and back.
  const [typed, setTyped] = useState<{ local: Times; utc: Times }>();
  const local =
    typed && JSON.stringify(typed.utc) === JSON.stringify(utc)
      ? typed.local
      : toZone(utc, zone, now);

  function change(next: Times, nextZone = zone): void {
    const nextUtc = toUtc(next, nextZone, now);
    setZone(nextZone);
    setTyped({ local: next, utc: nextUtc });
    void setValues((current) => ({ ...current, ...nextUtc }));
  }

  const bind = (name: keyof Times) => ({
    name,
    value: local[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      change({ ...local, [name]: target.value }),
  });
  const { first, last } = getWebinarDayRange(now);
  const startsAt = parseUtcDateTime(webinar_date, webinar_start_time);
  const endsAt = parseSchedule(webinar_date, webinar_start_time, webinar_end_time)?.endsAt;
  const endsNextDay = local.webinar_end_time && local.webinar_end_time < local.webinar_start_time;
  const previews = [...zoneNames].filter(([each]) => each !== zone);
  return (
    <>
      <Field name="time_zone" label="Time zone" hint="The date and times below are in this zone.">
        {(control) => (
          <NativeSelect
            {...control}
            value={zone}
            options={[...new Set([getOwnZone(), ...zoneNames.keys()])].map((value) => ({
              value,
              label: zoneNames.get(value) ?? value,
            }))}
            onChange={({ target }) => change(local, target.value)}
          />
        )}
      </Field>
      <div className={styles.dateAndTimes}>
        <TextField {...bind('webinar_date')} label="Date" type="date" min={first} max={last} />
        <TextField {...bind('webinar_start_time')} label="Start time" type="time" />
        <TextField
          {...bind('webinar_end_time')}
          label="End time"
          type="time"
          hint={endsNextDay && 'On the next day'}
        />
      </div>
      <dl className={styles.zones} aria-live="polite">
        {previews.map(([each, name]) => (
          <div key={each}>
            <dt>{name}</dt>
            <dd>
              {startsAt ? formatDateAndTimes(startsAt, endsAt, getUtcOffset(each, startsAt)) : '–'}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
