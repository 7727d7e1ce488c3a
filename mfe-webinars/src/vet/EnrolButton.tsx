import { enrolmentClosedMessage, type VetWebinar } from '@vetportal/contract/webinars';
import { lazy, useHost } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { Check } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import styles from './Actions.module.css';
import { useRegistration } from './api';
import type { WebinarPhase } from './webinar-phase';

const UnenrolDialog = lazy(() => import('./UnenrolDialog'));

/** The Enroll button. Once enrolled, it reads Enrolled and opens the unenrol confirmation. */
export function EnrolButton({
  webinar,
  phase,
}: {
  webinar: VetWebinar;
  phase: WebinarPhase;
}): ReactNode {
  const { alert } = useHost();
  const registration = useRegistration();
  const [confirmingUnenrol, setConfirmingUnenrol] = useState(false);
  const { webinar_id } = webinar;
  const enrolled = webinar.register === 'Y';

  function enrol(): void {
    registration.mutate(
      { body: { webinar_id, type: 'register' } },
      {
        onError({ status, message }) {
          alert({ severity: status === 403 ? 'warning' : 'error', message });
        },
      },
    );
  }

  return (
    <>
      {enrolled ? (
        <Button
          color="primary"
          variant="filled"
          icon={<Check size={18} />}
          aria-haspopup="dialog"
          onClick={() => setConfirmingUnenrol(true)}
        >
          Enrolled
        </Button>
      ) : (
        <Button
          type={phase.enrolmentOpen ? 'primary' : 'default'}
          loading={registration.isPending}
          onClick={enrol}
        >
          Enroll
        </Button>
      )}
      {!enrolled && !phase.enrolmentOpen && <p className={styles.note}>{enrolmentClosedMessage}</p>}
      {confirmingUnenrol && (
        <Suspense>
          <UnenrolDialog
            webinar={webinar}
            phase={phase}
            onYes={() => registration.mutateAsync({ body: { webinar_id, type: 'unregister' } })}
            onClose={() => setConfirmingUnenrol(false)}
          />
        </Suspense>
      )}
    </>
  );
}
