import { activityKindLabels } from '@vetportal/contract/certificates';
import type { CompletionSummary } from '@vetportal/contract/completion-report';
import { formatDate, formatDay, formatTime } from '@vetportal/shared-ui/format';
import { Chip, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './Reports.module.css';

function formatHeld({ starts_at, ends_at }: NonNullable<CompletionSummary['programme']['held']>) {
  const format = (zone?: 'UTC') =>
    `${formatDate(starts_at, undefined, zone)}, ${formatTime(starts_at, zone)} to ${formatTime(ends_at, zone)}`;
  return `${format()} your time (${format('UTC')} UTC)`;
}

function listFacts(summary: CompletionSummary): [label: string, value: string | number | null][] {
  const { programme, countries, first_completed_on: first, last_completed_on: last } = summary;
  return [
    ['Provider', summary.provider || 'None'],
    ...countries.map(({ country, provider_accreditation_number }): [string, string] => [
      `Provider's accreditation number (${country})`,
      provider_accreditation_number || 'None',
    ]),
    ["Programme's accreditation number", programme.accreditation_number || 'None'],
    ['Kind', activityKindLabels[programme.kind]],
    ['Credit', programme.credit ?? 'None'],
    ['Held', programme.held && formatHeld(programme.held)],
    ['Completed', first && last && [...new Set([first, last])].map(formatDay).join(' to ')],
  ];
}

export function ProgrammePanel({ summary }: { summary: CompletionSummary }): ReactNode {
  const { deleted, speakers } = summary.programme;
  return (
    <Panel title="Programme" actions={deleted && <Chip tone="warning">Deleted</Chip>}>
      <dl className={styles.facts}>
        {listFacts(summary)
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        {speakers.map(({ name, qualification, profile }, index) => (
          <div key={index}>
            <dt>Speaker</dt>
            <dd>
              {[name, qualification].filter(Boolean).join(', ')}
              <span className={styles.detail}>{profile}</span>
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
