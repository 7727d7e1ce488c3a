import { importQuiz, quizFileLimit, type ImportedQuestion } from '@vetportal/contract/quiz-import';
import { useAction } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { saveFile } from '@vetportal/shared-ui/download';
import { FilePicker } from '@vetportal/shared-ui/upload';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ImportPreview } from './ImportPreview';
import styles from './ImportQuiz.module.css';
import { samples } from './samples';

interface Props {
  /** The dialog closes when this resolves. If it rejects, the preview stays and shows the error. */
  onImport: (questions: ImportedQuestion[]) => unknown;
  onClose: () => void;
}

export function ImportQuizDialog({ onImport, onClose }: Props): ReactNode {
  const parseAction = useAction(importQuiz, { inlineFailure: true, invalidates: [] });
  const [fileName, setFileName] = useState('');
  const [failure, setFailure] = useState<string>();
  const [importing, setImporting] = useState(false);
  const questions = parseAction.data?.questions ?? [];
  const errorMessage = failure ?? parseAction.error?.message;

  function parseFile(file: File): void {
    const tooLarge = file.size > quizFileLimit.maxBytes;
    setFileName(file.name);
    setFailure(tooLarge ? quizFileLimit.tooLarge : undefined);
    if (tooLarge) parseAction.reset();
    else parseAction.mutate({ files: { file } });
  }

  async function confirmImport(): Promise<void> {
    setImporting(true);
    try {
      await onImport(questions);
      onClose();
    } catch (error) {
      setFailure((error as Error).message);
    } finally {
      setImporting(false);
    }
  }

  return (
    <Dialog title="Import questions" width={640} fullOnPhone onClose={onClose}>
      <FilePicker
        aria-label="Quiz file"
        accept=".xlsx,.docx,.csv,.tsv,.txt,.gift"
        prompt={parseAction.data && 'Drop your new file here'}
        note={!parseAction.data && 'Excel, Word, CSV, Aiken or GIFT, up to 500 questions'}
        compact={Boolean(parseAction.data)}
        onPick={parseFile}
      />
      {errorMessage && <Notice tone="error">{errorMessage}</Notice>}
      {parseAction.data ? (
        <ImportPreview fileName={fileName} {...parseAction.data} />
      ) : (
        <div className={styles.samples}>
          <span>Start from a sample</span>
          {samples.map(({ format, name, text }) => (
            <Button
              key={format}
              size="small"
              icon={<Download size={15} />}
              aria-label={`Download the ${format} sample`}
              onClick={() => saveFile(new Blob([text], { type: 'text/plain' }), name)}
            >
              {format}
            </Button>
          ))}
        </div>
      )}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          type="primary"
          disabled={questions.length === 0}
          loading={parseAction.isPending || importing}
          onClick={() => void confirmImport()}
        >
          {questions.length > 0 ? `Import ${pluralize(questions.length, 'question')}` : 'Import'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
