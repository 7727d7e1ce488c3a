import { dayjs } from '@vetportal/contract/dayjs';
import { webinarEvaluationDays } from '@vetportal/contract/evaluation-questions';
import { and, eq, exists, gt } from 'drizzle-orm';
import type { Platform } from '../../platform/platform';
import { releaseLastAnswers } from '../evaluations';
import { webinars } from './tables';

/** A webinar gains no attendees, so its last group of evaluations may never fill. */
export function releaseLastWebinarEvaluations({ db, clock }: Platform): Promise<void> {
  const cutoff = dayjs.utc(clock.now()).subtract(webinarEvaluationDays, 'day').toDate();
  return releaseLastAnswers(db, 'webinar', (id) =>
    exists(
      db
        .select({ id: webinars.id })
        .from(webinars)
        .where(and(eq(webinars.id, id), gt(webinars.endsAt, cutoff))),
    ),
  );
}
