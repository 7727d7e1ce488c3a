import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { useFormikContext } from '@vetportal/shared-ui/form';
import { useEffect, useEffectEvent, useRef } from 'react';
import { isUnscheduledCopy, shiftTeaserDay } from './copy-dates';
import { findSavedTeaser, type WebinarValues } from './values';

/** In a new copy, each teaser's date follows the webinar's, unless the admin has typed another. */
export function useCopiedTeaserDates(saved: AdminWebinar | undefined, now: Date): void {
  const { values, setFieldValue } = useFormikContext<WebinarValues>();
  const previousDay = useRef(values.webinar_date);

  const moveTeasers = useEffectEvent((from: string, to: string) => {
    if (!saved || !isUnscheduledCopy(saved) || from === to) return;
    const teasers = values.teaser.map((teaser) => {
      const original = findSavedTeaser(saved, teaser);
      if (!original) return teaser;
      const shiftTo = (day: string) => shiftTeaserDay({ ...saved, ...original }, day, now);
      const isFollowing = ['', shiftTo(from)].includes(teaser.teaser_release_date);
      return isFollowing ? { ...teaser, teaser_release_date: shiftTo(to) } : teaser;
    });
    void setFieldValue('teaser', teasers);
  });
  useEffect(() => {
    moveTeasers(previousDay.current, values.webinar_date);
    previousDay.current = values.webinar_date;
  }, [values.webinar_date]);
}
