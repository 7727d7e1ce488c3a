import type { UserProfile } from '@vetportal/contract/management';
import { Button } from '@vetportal/shared-ui/button';
import { useManagesCountries } from '@vetportal/shared-ui/content-access';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import { Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { useDecideChange } from './api';
import { ChangesTable, getChangedDetails } from './ChangesTable';
import styles from './Users.module.css';

interface Props {
  profile: UserProfile;
  onDecided: () => void;
}

/** An approved vet's pending profile change, if any, beside the current values. */
export function RequestedChange({ profile, onDecided }: Props): ReactNode {
  const decide = useDecideChange();
  const managesCountries = useManagesCountries();
  const requested = profile.requested_change;
  // The request at the last Confirm or Decline, to show what differs after an edit conflict.
  const [submittedRequest, setSubmittedRequest] = useState<typeof requested>(null);
  const failure = decide.error && <Notice tone="error">{decide.error.message}</Notice>;
  // The vet may have just withdrawn the request, or another admin may have decided it.
  if (!requested) return failure;
  const canConfirm = managesCountries([requested.country]);

  const renderButton = (status: 'Confirm' | 'Decline') => (
    <Button
      type={status === 'Confirm' ? 'primary' : 'default'}
      disabled={decide.isPending}
      onClick={() => {
        setSubmittedRequest(requested);
        const body = { user_id: profile.id, status, revision: profile.revision };
        void decide.mutateAsync({ body }).then(onDecided, () => undefined);
      }}
    >
      {status} change
    </Button>
  );

  return (
    <div className={styles.change}>
      <ChangesTable
        label="Requested change"
        from={profile}
        to={requested}
        headings={['Now', 'Requested']}
      />
      {failure}
      {submittedRequest && getChangedDetails(submittedRequest, requested).length > 0 && (
        <ChangesTable
          label="What the vet has altered"
          from={submittedRequest}
          to={requested}
          headings={['You saw', 'Altered to']}
        />
      )}
      {!canConfirm && (
        <Notice tone="info">Only an admin of both countries can confirm a move.</Notice>
      )}
      <DialogActions>
        {renderButton('Decline')}
        {canConfirm && renderButton('Confirm')}
      </DialogActions>
    </div>
  );
}
