import { deleteOutsideActivity, type OutsideActivity } from '@vetportal/contract/cpd';
import { useAction } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { formatDay } from '@vetportal/shared-ui/format';
import { EmptyState, Panel } from '@vetportal/shared-ui/page';
import { NotebookPen, Paperclip, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActivityDialog } from './ActivityDialog';
import { RecordEntry } from './RecordEntry';
import styles from './Record.module.css';

interface Props {
  activities: OutsideActivity[];
  today: string;
  /** Whether a period is chosen. */
  isFiltered: boolean;
}

export function OutsideActivitiesPanel({ activities, today, isFiltered }: Props): ReactNode {
  const [editing, setEditing] = useState<{ activity?: OutsideActivity }>();
  const [deleting, setDeleting] = useState<OutsideActivity>();
  const remove = useAction(deleteOutsideActivity, withServerMessage);

  const renderEntry = (activity: OutsideActivity) => (
    <RecordEntry
      key={activity.activity_id}
      title={activity.title}
      details={[formatDay(activity.date), activity.kind, activity.provider]}
      credit={activity.credit}
      actions={
        <>
          <Button
            size="small"
            onClick={() => {
              setEditing({ activity });
            }}
          >
            Edit
          </Button>
          <Button
            size="small"
            type="text"
            danger
            onClick={() => {
              setDeleting(activity);
            }}
          >
            Delete
          </Button>
        </>
      }
    >
      {activity.reflection && <p className={styles.reflection}>{activity.reflection}</p>}
      {activity.sas_evidence && (
        <a className={styles.evidence} href={activity.sas_evidence} download>
          <Paperclip size={16} /> {activity.evidence_name}
        </a>
      )}
    </RecordEntry>
  );

  return (
    <Panel
      title="Self-declared activities"
      actions={
        <Button
          icon={<Plus size={18} />}
          onClick={() => {
            setEditing({});
          }}
        >
          Add activity
        </Button>
      }
    >
      {activities.length > 0 ? (
        <ul className={styles.entries}>{activities.map(renderEntry)}</ul>
      ) : (
        <EmptyState
          compact
          icon={NotebookPen}
          title={isFiltered ? 'None in this period' : 'Nothing added yet'}
          hint="Add conferences, workshops and reading from elsewhere. They are totalled apart from your certificates."
        />
      )}
      {editing && (
        <ActivityDialog
          {...editing}
          today={today}
          onClose={() => {
            setEditing(undefined);
          }}
        />
      )}
      {deleting && (
        <Confirm
          danger
          question={`Do you want to delete ${deleting.title}?`}
          onYes={() => remove.mutateAsync({ params: { id: deleting.activity_id } })}
          onClose={() => {
            setDeleting(undefined);
          }}
        >
          Its reflection and evidence are deleted with it.
        </Confirm>
      )}
    </Panel>
  );
}
