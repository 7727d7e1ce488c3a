import type { Attendee } from '@vetportal/contract/webinars-attendance';
import { Button } from '@vetportal/shared-ui/button';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { SearchBox } from '@vetportal/shared-ui/list';
import { Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { useVetSearch } from './api';
import styles from './Attendance.module.css';
import { PersonList, PersonRow } from './PersonList';

interface Props {
  webinarId: number;
  title: string;
  /** What choosing a vet will do. */
  lead: string;
  /** The control at the end of a vet's row. */
  renderAction: (vet: Attendee) => ReactNode;
  onClose: () => void;
}

/** Searches all approved vets, whether or not they enrolled. */
export function VetPickerDialog(props: Props): ReactNode {
  const { webinarId, title, lead, renderAction, onClose } = props;
  const [search, setSearch] = useState('');
  const { data: page, error, isPending } = useVetSearch(webinarId, search);
  return (
    <Dialog title={title} width={600} fullOnPhone onClose={onClose}>
      <p className={styles.soft}>{lead}</p>
      <SearchBox
        placeholder="Search by name, e-mail or reg. no."
        value={search}
        onSearch={(typed) => setSearch(typed.trim())}
      />
      {isPending && <div role="status" aria-label="Loading" data-loading />}
      {error && <Notice tone="error">{error.message}</Notice>}
      {page?.count === 0 && <Notice>No approved vet matches this search.</Notice>}
      {page && page.count > 0 && (
        <div className={styles.preview}>
          <PersonList label="Approved vets">
            {page.results.map((vet) => (
              <PersonRow
                key={vet.user_id}
                name={vet.full_name}
                details={[
                  vet.email,
                  vet.registration_number && `Reg. no. ${vet.registration_number}`,
                  !vet.enrolled && 'Not enrolled',
                ]}
              >
                {renderAction(vet)}
              </PersonRow>
            ))}
          </PersonList>
          {page.next && (
            <p className={styles.soft}>
              These are the first {page.results.length} of {page.count}. Search to find the others.
            </p>
          )}
        </div>
      )}
      <DialogActions>
        <Button onClick={onClose}>Close</Button>
      </DialogActions>
    </Dialog>
  );
}
