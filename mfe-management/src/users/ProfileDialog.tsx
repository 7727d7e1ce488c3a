import {
  membershipLabels,
  type UserProfile,
  type UserRow,
  type UserStatus,
} from '@vetportal/contract/management';
import { Button } from '@vetportal/shared-ui/button';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { formatDate, formatDay } from '@vetportal/shared-ui/format';
import { Answered, LinkButton, Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { useProfile } from './api';
import { CorrectVetDialog } from './CorrectVetDialog';
import { isHarmful, type Decision } from './decisions';
import { RequestedChange } from './RequestedChange';
import styles from './Users.module.css';
import { getDisplayName } from './UsersTable';

interface Props {
  user: UserRow;
  /** Receives the profile as it was on screen. */
  onDecide: (decision: Decision, profile: UserProfile) => void;
  onClose: () => void;
}

const decisionsByStatus: Partial<
  Record<UserStatus | 'Suspended', { decision: Decision; label: string }[]>
> = {
  Vet: [{ decision: 'suspend', label: 'Suspend' }],
  Suspended: [{ decision: 'reinstate', label: 'Reinstate' }],
  Pending: [
    { decision: 'reject', label: 'Reject' },
    { decision: 'approve', label: 'Approve' },
  ],
  Rejected: [
    { decision: 'delete', label: 'Delete' },
    { decision: 'approve', label: 'Approve' },
  ],
};

const isSuspended = ({ membership }: UserRow) => membership === 'suspended';

export default function ProfileDialog({ user, onDecide, onClose }: Props): ReactNode {
  const query = useProfile(user.id);
  const [correcting, setCorrecting] = useState(false);
  if (correcting && query.data) {
    return <CorrectVetDialog profile={query.data} onClose={() => setCorrecting(false)} />;
  }
  return (
    <Dialog title={getDisplayName(query.data ?? user)} width={680} fullOnPhone onClose={onClose}>
      <Answered query={query}>
        {(profile) => (
          <>
            {profile.status === 'Rejected' && (
              <Notice tone="warning">
                Rejected{profile.rejection_reason ? `: ${profile.rejection_reason}` : '.'}
              </Notice>
            )}
            {isSuspended(profile) && (
              <Notice tone="warning">
                Suspended{profile.suspension_reason ? `: ${profile.suspension_reason}` : '.'}
              </Notice>
            )}
            <RequestedChange profile={profile} onDecided={onClose} />
            <Details profile={profile} />
            <DialogActions>
              {profile.status === 'Vet' && (
                <>
                  <LinkButton to={`/management/vets/${profile.id}/learning`}>
                    Learning and certificates
                  </LinkButton>
                  <Button onClick={() => setCorrecting(true)}>Correct Details</Button>
                </>
              )}
              {decisionsByStatus[isSuspended(profile) ? 'Suspended' : profile.status]?.map(
                ({ decision, label }) => (
                  <Button
                    key={decision}
                    type={decision === 'approve' ? 'primary' : 'default'}
                    danger={isHarmful(decision)}
                    onClick={() => onDecide(decision, profile)}
                  >
                    {label}
                  </Button>
                ),
              )}
            </DialogActions>
          </>
        )}
      </Answered>
    </Dialog>
  );
}

function Details({ profile }: { profile: UserProfile }): ReactNode {
  const { consent, sas_business_card_path: card } = profile;
  const details = {
    'Registration number': profile.registration_number,
    'Renewal date': profile.licence_expires_on && formatDay(profile.licence_expires_on),
    Occupation: profile.occupation,
    Email: profile.email,
    'Phone number': profile.phonewithcountrycode,
    'Clinic name': profile.clinic_name,
    'Clinic address': profile.clinic_address,
    City: profile.clinic_city,
    State: profile.clinic_state,
    'Pin code': profile.clinic_pincode,
    Country: profile.country,
    'Date of birth': profile.dob,
    'Added on': formatDate(profile.date_added),
    Membership: membershipLabels[profile.membership],
    'Privacy terms': consent && `Version ${consent.version}, on ${formatDate(consent.at)}`,
    'Business card': card && (
      <a href={card} target="_blank" rel="noreferrer" title="Open at full size">
        <img src={card} alt={`Business card of ${profile.full_name}`} />
      </a>
    ),
  };
  return (
    <dl className={styles.details}>
      {Object.entries(details).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value || <i>Not given</i>}</dd>
        </div>
      ))}
    </dl>
  );
}
