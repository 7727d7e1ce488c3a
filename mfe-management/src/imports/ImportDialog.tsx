import {
  importFileLimit,
  listImports,
  maxImportRows,
  type ImportKind,
  type ImportResult,
} from '@vetportal/contract/imports';
import { MB } from '@vetportal/contract/limits';
import { useAnswer, useLogin } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { Dialog, DialogActions, DialogCloseButton } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { FilePicker } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import { importers } from './importers';
import { ImportOptions } from './ImportOptions';
import { ImportProgress } from './ImportProgress';
import styles from './Imports.module.css';
import { FirstRows, ProblemList } from './PreviewLists';
import { useImport } from './use-import';

const fileNote = `An Excel (.xlsx) or CSV file of up to ${pluralize(maxImportRows, 'row')} and ${importFileLimit.maxBytes / MB} MB`;

export function ImportDialog(props: { kind: ImportKind; onClose: () => void }): ReactNode {
  const { kind, onClose } = props;
  return (
    <Dialog title={importers[kind].title} width={880} fullOnPhone onClose={onClose}>
      <ImportSteps kind={kind} />
    </Dialog>
  );
}

function ImportSteps({ kind }: { kind: ImportKind }): ReactNode {
  const state = useImport(kind);
  const { choices, preview, result } = state;
  const { noun } = importers[kind];

  if (result) return <ImportReport {...{ kind, result }} />;
  if (state.isImporting) return <RunningImport kind={kind} />;
  return (
    <>
      <FilePicker
        aria-label="File to import"
        accept=".xlsx,.csv,.tsv,.txt"
        compact={Boolean(choices.file)}
        prompt={choices.file ? 'Drop your new file here' : undefined}
        note={choices.file?.name ?? fileNote}
        onPick={state.pickFile}
      />
      {state.isPreviewing && !preview && <ImportProgress label="Reading the file" />}
      {preview && (
        <>
          <ImportOptions {...{ kind, preview, choices }} onChange={state.changeChoices} />
          <div className={styles.preview} aria-busy={state.isPreviewing}>
            <div role="status">
              <Notice tone={preview.created > 0 ? 'info' : 'warning'}>
                <strong>{pluralize(preview.created, noun)} will be added.</strong>{' '}
                {describeOthers(preview)} Nothing changes until you import.
              </Notice>
            </div>
            {preview.warnings.map((warning) => (
              <Notice key={warning} tone="warning">
                {warning}
              </Notice>
            ))}
            <FirstRows result={preview} />
            <ProblemList result={preview} />
          </div>
        </>
      )}
      {state.errorMessage && (
        <Notice tone="error">
          {state.errorMessage}
          {state.hasImportFailed &&
            ' Some rows may have been added. Importing again adds only the rest.'}
        </Notice>
      )}
      <DialogActions>
        <DialogCloseButton>Cancel</DialogCloseButton>
        <Button
          type="primary"
          disabled={!state.canImport}
          loading={state.isPreviewing}
          onClick={state.start}
        >
          {preview?.created ? `Import ${pluralize(preview.created, noun)}` : 'Import'}
        </Button>
      </DialogActions>
    </>
  );
}

function describeOthers({ existing, skipped }: ImportResult): string {
  const describeRows = (count: number) =>
    `${pluralize(count, 'row')} ${count === 1 ? 'is' : 'are'}`;
  return [
    existing > 0 && `${describeRows(existing)} in the portal already.`,
    skipped > 0 && `${describeRows(skipped)} skipped.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function RunningImport({ kind }: { kind: ImportKind }): ReactNode {
  const { account } = useLogin();
  const imports = useAnswer(listImports, undefined, { refetchInterval: 700 });
  const running = imports.data?.find(
    (each) =>
      each.status === 'running' && each.kind === kind && each.imported_by === account?.email,
  );
  return (
    <>
      <ImportProgress label={running ? 'Importing' : 'Checking the file'} rows={running} />
      <p className={styles.quiet}>
        If you close this, the import goes on, and shows under Earlier imports.
      </p>
      <DialogActions>
        <DialogCloseButton>Close</DialogCloseButton>
      </DialogActions>
    </>
  );
}

function ImportReport({ kind, result }: { kind: ImportKind; result: ImportResult }): ReactNode {
  return (
    <>
      <div role="status">
        <Notice tone="success">
          <strong>Imported {pluralize(result.created, importers[kind].noun)}.</strong>{' '}
          {describeOthers(result)}{' '}
          {kind === 'members' && 'No mail has been sent. Invite them when you are ready.'}
        </Notice>
      </div>
      <ProblemList result={result} />
      <DialogActions>
        <DialogCloseButton>Done</DialogCloseButton>
      </DialogActions>
    </>
  );
}
