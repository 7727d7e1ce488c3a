import { describeWaits, type WaitingCertificate } from '@vetportal/contract/certificate-waits';
import { activityKindLabels } from '@vetportal/contract/certificates';
import { EvaluateButton } from '@vetportal/shared-ui/evaluation';
import { formatDay } from '@vetportal/shared-ui/format';
import { Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { AwaitedLicenceForm } from './AwaitedLicenceForm';
import styles from './Record.module.css';
import { RecordEntry } from './RecordEntry';

/** Certificates that are earned and not yet issued, with the means to give what they wait for. */
export function WaitingPanel({ waiting }: { waiting: WaitingCertificate[] }): ReactNode {
  if (waiting.length === 0) return null;
  return (
    <Panel title="Earned, and waiting for you">
      <p>You lose nothing meanwhile: a certificate keeps the day on which you earned it.</p>
      <ul className={styles.entries}>
        {waiting.map(({ kind, activity_id: id, waits_for: waits, ...certificate }) => (
          <RecordEntry
            key={`${kind} ${id}`}
            title={certificate.title}
            details={[formatDay(certificate.complete_date), activityKindLabels[kind]]}
            credit={certificate.credit}
            actions={waits.includes('evaluation') && <EvaluateButton kind={kind} id={id} primary />}
          >
            <p>
              {waits.length > 0
                ? `It waits for ${describeWaits(waits)}.`
                : 'It is being issued. Look again in a minute.'}
            </p>
          </RecordEntry>
        ))}
      </ul>
      <AwaitedLicenceForm waits={waiting.flatMap((each) => each.waits_for)} />
    </Panel>
  );
}
