import type { ModuleError } from '@vetportal/contract/releases';
import { formatDateTime, pluralize } from '@vetportal/shared-ui/format';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, Chip } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useModuleErrors } from './api';
import styles from './ErrorList.module.css';

export function ErrorList({ name }: { name: string }): ReactNode {
  return (
    <Answered query={useModuleErrors(name)} skeleton={<RowSkeletons />}>
      {(errors) =>
        errors.length === 0 ? (
          <p className={styles.note}>No details are stored. They are kept for 90 days.</p>
        ) : (
          <ul className={styles.list} aria-label={`Errors of ${name}`}>
            {errors.map((error) => (
              <ErrorItem
                key={JSON.stringify([error.version, error.message, error.stack])}
                error={error}
              />
            ))}
          </ul>
        )
      }
    </Answered>
  );
}

function ErrorItem({ error }: { error: ModuleError }): ReactNode {
  const facts = {
    Version: error.version,
    Page: error.pages.join(', ') || 'Unknown',
    Browser: error.browsers.join(', '),
    'First seen': formatDateTime(error.first_seen),
    'Last seen': formatDateTime(error.last_seen),
  };
  return (
    <li>
      <p className={styles.heading}>
        <strong>{error.message || 'No message'}</strong>
        <Chip tone="error">{pluralize(error.count, 'time')}</Chip>
      </p>
      {error.source ? (
        <p className={styles.source}>
          <span>{error.source}</span>
          <code>{error.code}</code>
        </p>
      ) : (
        <p className={styles.note}>No source line: no source map covers this error.</p>
      )}
      <dl className={styles.facts}>
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {error.stack.length > 0 && (
        <details>
          <summary>Stack</summary>
          <pre className={styles.stack}>
            {error.stack.map(({ file, line, column }) => `${file}:${line}:${column}`).join('\n')}
          </pre>
        </details>
      )}
    </li>
  );
}
