import type { CertificateWait } from '@vetportal/contract/certificate-waits';
import {
  describeCertificateWaits,
  type EnrolmentProgress,
  type Learner,
} from '@vetportal/contract/learners';
import { StatusChip } from '@vetportal/shared-ui/certificate';
import { formatDay } from '@vetportal/shared-ui/format';
import { Chip } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './Learners.module.css';
import { QuizResult } from './QuizResult';

export function Headings({ names }: { names: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export const ProgressHeadings = ({ first }: { first: string }): ReactNode => (
  <Headings names={[first, 'Progress', 'Grades', 'Last activity', 'Certificate']} />
);

export const Day = ({ day }: { day: string }): ReactNode => (
  <time dateTime={day}>{formatDay(day)}</time>
);

export function CertificateWaits({ waits }: { waits: CertificateWait[] }): ReactNode {
  return (
    <>
      <Chip tone="warning">Waiting</Chip>
      <small>{describeCertificateWaits(waits)}</small>
    </>
  );
}

interface Props {
  progress: EnrolmentProgress;
  vet: Pick<Learner, 'user_id' | 'full_name' | 'email'>;
}

/** The cells under `ProgressHeadings`, after the first. */
export function ProgressCells({ progress, vet }: Props): ReactNode {
  const { percentage, finished_on, quizzes, reminded_on } = progress;
  const { certificate_status: status, certificate_waits_for: waits } = progress;
  const attempted = quizzes.filter(({ attempts }) => attempts > 0);
  return (
    <>
      <td data-label="Progress">
        <div className={styles.progress}>
          <span>
            <span style={{ width: `${percentage}%` }} />
          </span>
          {percentage}%
        </div>
        <small>
          {finished_on ? 'Finished' : 'Enrolled'} <Day day={finished_on ?? progress.enrolled_on} />
        </small>
      </td>
      <td data-label="Grades">
        {attempted.length === 0 ? (
          <small>{quizzes.length === 0 ? 'No quiz' : 'No attempt yet'}</small>
        ) : (
          <ul className={styles.quizzes}>
            {attempted.map((quiz) => (
              <QuizResult key={quiz.lesson_id} quiz={quiz} vet={vet} />
            ))}
          </ul>
        )}
      </td>
      <td data-label="Active">
        <Day day={progress.last_active_on} />
        {reminded_on && (
          <small>
            Reminded <Day day={reminded_on} />
          </small>
        )}
        {progress.reminder_waiting && !finished_on && <small>Reminder queued</small>}
      </td>
      <td data-label="Certificate">
        {waits && <CertificateWaits waits={waits} />}
        {status && <StatusChip status={status} />}
        {!waits && !status && <small>Not earned</small>}
      </td>
    </>
  );
}
