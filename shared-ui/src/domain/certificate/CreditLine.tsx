import type { Credit } from '@vetportal/contract/credit';
import { formatCredit } from '@vetportal/contract/numbers';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './CreditLine.module.css';

/** A course's or webinar's CPD credit and accreditation number. Renders nothing without either. */
export function CreditLine({ credit, accreditation_number: accreditation }: Credit): ReactNode {
  if (!credit && !accreditation) return null;
  return (
    <p className={styles.line}>
      <Award size={18} />
      <span>
        {credit && <strong>{formatCredit(credit)}</strong>}
        {credit && accreditation && ' · '}
        {accreditation && `Accreditation no. ${accreditation}`}
      </span>
    </p>
  );
}
