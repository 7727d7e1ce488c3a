import { createMyDataLink, type Profile } from '@vetportal/contract/accounts';
import { useAction } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { formatDate } from '@vetportal/shared-ui/format';
import { Panel } from '@vetportal/shared-ui/page';
import { saveFromUrl } from '@vetportal/shared-ui/download';
import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DeleteAccountDialog } from './DeleteAccountDialog';
import styles from './Profile.module.css';

export function YourData({ consent }: Partial<Pick<Profile, 'consent'>>): ReactNode {
  const download = useAction(createMyDataLink, { invalidates: [] });
  const [deleting, setDeleting] = useState(false);

  return (
    <Panel title="Your data">
      <div className={styles.rights}>
        <p>
          Get one file with all that the portal holds about you, including the files that you
          uploaded.
          {consent &&
            ` You accepted version ${consent.terms_version} of the privacy terms on ${formatDate(consent.given_at)}.`}
        </p>
        <Button
          icon={<Download size={18} />}
          loading={download.isPending}
          onClick={() => {
            download.mutate({}, { onSuccess: ({ url }) => saveFromUrl(url) });
          }}
        >
          Download my data
        </Button>
      </div>
      <div className={styles.rights}>
        <p>
          Deleting your account cannot be undone. Download any certificates that you want to keep
          first.
        </p>
        <Button
          danger
          icon={<Trash2 size={18} />}
          onClick={() => {
            setDeleting(true);
          }}
        >
          Delete my account
        </Button>
      </div>
      {deleting && (
        <DeleteAccountDialog
          onClose={() => {
            setDeleting(false);
          }}
        />
      )}
    </Panel>
  );
}
