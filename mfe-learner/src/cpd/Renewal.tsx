import type { RenewalStatus } from '@vetportal/contract/cpd-progress';
import { dayjs } from '@vetportal/contract/dayjs';
import { lazy } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { formatDay, pluralize } from '@vetportal/shared-ui/format';
import { CalendarClock } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { Progress } from './Progress';
import styles from './Renewal.module.css';

const RenewalDialog = lazy(() => import('./RenewalDialog'));

/** Further off than this, a count of days says less than the date does. */
const maxCountedDays = 180;

function describeDate({ today, licence_expires_on: date, progress }: RenewalStatus) {
  if (!date) {
    const text = progress
      ? 'Add your renewal date, and your cycle will follow it.'
      : 'You have not entered your renewal date.';
    return { text, action: 'Add date' };
  }
  const daysLeft = dayjs.utc(date).diff(dayjs.utc(today), 'day');
  const day = <time dateTime={date}>{formatDay(date)}</time>;
  if (daysLeft < 0) {
    return { text: <>Your renewal date, {day}, has passed.</>, action: 'Enter new date' };
  }
  const when = daysLeft === 0 ? 'today' : `in ${pluralize(daysLeft, 'day')}`;
  const countdown = daysLeft <= maxCountedDays && `, ${when}`;
  return {
    text: (
      <>
        Your renewal date is {day}
        {countdown}.
      </>
    ),
    action: 'Change date',
  };
}

/** A vet's progress in their cycle and their renewal date. `children` go beside its button. */
export function Renewal(props: { status: RenewalStatus; children?: ReactNode }): ReactNode {
  const { status, children } = props;
  const [editing, setEditing] = useState(false);
  const { text, action } = describeDate(status);
  return (
    <div className={styles.renewal}>
      {status.progress && <Progress {...status.progress} />}
      <div className={styles.date}>
        <p>
          <CalendarClock size={18} />
          <span>{text}</span>
        </p>
        <div className={styles.actions}>
          <Button onClick={() => setEditing(true)}>{action}</Button>
          {children}
        </div>
      </div>
      <Suspense>{editing && <RenewalDialog onClose={() => setEditing(false)} />}</Suspense>
    </div>
  );
}
