import { listImports, undoCreditImport, type ListedImport } from '@vetportal/contract/imports';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { formatDateTime, pluralize } from '@vetportal/shared-ui/format';
import { Answered, Chip, Panel } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { importers } from './importers';
import { ImportProgress } from './ImportProgress';
import styles from './Imports.module.css';

export function HistoryPanel(): ReactNode {
  const [isPolling, setIsPolling] = useState(false);
  const query = useAnswer(listImports, undefined, {
    refetchInterval: isPolling ? 1000 : undefined,
  });
  const isRunning = query.data?.some(({ status }) => status === 'running') ?? false;
  if (isRunning !== isPolling) setIsPolling(isRunning);

  if (query.data?.length === 0) return null;
  return (
    <Panel title="Earlier imports">
      <Answered query={query}>
        {(all) => (
          <ul className={styles.history}>
            {all.map((each) => (
              <HistoryEntry key={each.import_id} entry={each} />
            ))}
          </ul>
        )}
      </Answered>
    </Panel>
  );
}

function HistoryEntry({ entry }: { entry: ListedImport }): ReactNode {
  const { import_id, kind, file_name, imported_by, started_at, status } = entry;
  const [isUndoing, setIsUndoing] = useState(false);
  const undo = useAction(undoCreditImport, withServerMessage);
  const added = pluralize(entry.done, importers[kind].noun);
  const details = [added, formatDateTime(started_at), imported_by];

  return (
    <li aria-label={file_name}>
      <div>
        <h3>
          {file_name} {status === 'stopped' && <Chip tone="warning">Interrupted</Chip>}
        </h3>
        <p className={styles.quiet}>{details.filter(Boolean).join(' · ')}</p>
        {status === 'stopped' && <p>Import the file again to add the rest.</p>}
        {status === 'running' && <ImportProgress label="Importing" rows={entry} />}
      </div>
      {kind === 'credits' && status !== 'running' && (
        <Button size="small" danger onClick={() => setIsUndoing(true)}>
          Undo
        </Button>
      )}
      {isUndoing && (
        <Confirm
          danger
          question={`Do you want to remove the ${added} from ${file_name}?`}
          onYes={() => undo.mutateAsync({ body: { import_id } })}
          onClose={() => setIsUndoing(false)}
        >
          They leave the vets&apos; CPD records. You can then import a corrected file.
        </Confirm>
      )}
    </li>
  );
}
