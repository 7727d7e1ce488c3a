import type { QueryStatus, Thread } from '@vetportal/contract/queries';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { counted } from '@vetportal/shared-ui/format';
import { Button } from 'antd';
import { Archive, ArchiveRestore, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Attempt } from '../thread/use-result-dialog';
import { lastReplyId } from '../thread/use-thread';
import { useArchive, useDelete, useRestore } from './api';
import styles from './Selection.module.css';

interface Props {
  tab: QueryStatus;
  /** The threads on the current page. */
  threads: Thread[];
  selected: number[];
  onSelect: (ids: number[]) => void;
  attempt: Attempt;
}

const toInput = (threads: Thread[]) => ({
  body: {
    query_id: threads.map((thread) => thread.query_id),
    read_through: threads.map(lastReplyId),
  },
});

export function SelectionBar({ tab, threads, selected, onSelect, attempt }: Props): ReactNode {
  const archive = useArchive();
  const restore = useRestore();
  const remove = useDelete();
  // A copy, because refetching the list clears the selection.
  const [toDelete, setToDelete] = useState<Thread[]>();
  const all = threads.map((thread) => thread.query_id);
  const chosen = threads.filter((thread) => selected.includes(thread.query_id));

  const archiveChosen = () =>
    attempt('Failed to update admin query archive', () => archive.mutateAsync(toInput(chosen)));
  const restoreChosen = () =>
    attempt('Failed to restore the queries', () =>
      restore.mutateAsync({ body: { query_id: selected } }),
    );

  return (
    <div className={styles.bar} data-active={selected.length > 0}>
      <label>
        <input
          type="checkbox"
          className={styles.box}
          checked={all.length > 0 && selected.length === all.length}
          onChange={({ target }) => onSelect(target.checked ? all : [])}
        />
        Select all
      </label>
      {selected.length > 0 && (
        <>
          <strong role="status">{selected.length} selected</strong>
          <Button size="small" type="text" onClick={() => onSelect([])}>
            Clear Selection
          </Button>
          {tab === 'archived' ? (
            <>
              <Button
                size="small"
                icon={<ArchiveRestore size={16} />}
                loading={restore.isPending}
                onClick={() => void restoreChosen()}
              >
                Restore
              </Button>
              <Button
                size="small"
                type="primary"
                danger
                icon={<Trash2 size={16} />}
                onClick={() => setToDelete(chosen)}
              >
                Delete
              </Button>
            </>
          ) : (
            <Button
              size="small"
              type="primary"
              icon={<Archive size={16} />}
              loading={archive.isPending}
              onClick={() => void archiveChosen()}
            >
              Archive
            </Button>
          )}
        </>
      )}
      {toDelete && (
        <Confirm
          danger
          question={`Delete ${counted(toDelete.length, 'query', 'queries')}?`}
          onYes={() =>
            attempt('Failed to delete the queries', () => remove.mutateAsync(toInput(toDelete)))
          }
          onClose={() => setToDelete(undefined)}
        >
          <p>The replies go too, and no vet can read them any more. This cannot be undone.</p>
        </Confirm>
      )}
    </div>
  );
}
