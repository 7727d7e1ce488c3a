import type { ImportProblem, ImportResult } from '@vetportal/contract/imports';
import { DownloadButton } from '@vetportal/shared-ui/download';
import { pluralize } from '@vetportal/shared-ui/format';
import { saveSpreadsheet, type SpreadsheetColumn } from '@vetportal/shared-ui/spreadsheet';
import type { ReactNode } from 'react';
import { DataTable } from '../table/DataTable';
import styles from './Imports.module.css';

export function FirstRows({ result }: { result: ImportResult }): ReactNode {
  const { first_rows: rows, first_row_headings: headings } = result;
  if (rows.length === 0) return null;
  return (
    <section className={styles.firstRows}>
      <h3>The first rows, as they will be stored</h3>
      <DataTable label="First rows">
        <thead>
          <tr>
            {['Line', ...headings].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }) => (
            <tr key={line}>
              <td data-label="Line">{line}</td>
              {cells.map((cell, at) => (
                <td key={at} data-label={headings[at]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </DataTable>
    </section>
  );
}

const problemColumns: SpreadsheetColumn<ImportProblem>[] = [
  { heading: 'Line', value: ({ line }) => line, width: 8 },
  { heading: 'Skipped', value: ({ skipped }) => (skipped ? 'Yes' : 'No'), width: 10 },
  { heading: 'Problem', value: ({ message }) => message, width: 120 },
];

export function ProblemList({ result }: { result: ImportResult }): ReactNode {
  const { problems, problem_count: count } = result;
  if (count === 0) return null;
  return (
    <section className={styles.problems}>
      <header>
        <h3>
          {pluralize(count, 'problem')}
          {problems.length < count &&
            `, of which ${problems.length.toLocaleString('en')} are listed`}
        </h3>
        <DownloadButton
          size="small"
          save={() => saveSpreadsheet('import-problems', problemColumns, problems)}
        >
          Download list
        </DownloadButton>
      </header>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <ul aria-label="Problems" tabIndex={0}>
        {problems.map(({ line, message, skipped }, at) => (
          <li key={at} data-skipped={skipped}>
            <strong>Line {line}</strong> <span>{message}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
