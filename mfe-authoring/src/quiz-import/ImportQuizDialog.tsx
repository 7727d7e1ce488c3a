import { importQuiz, quizFileLimit, type ImportedQuestion } from '@vetportal/contract/quiz-import';
import { useAction } from '@vetportal/module-kit';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { counted } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { saveFile } from '@vetportal/shared-ui/download';
import { FilePicker } from '@vetportal/shared-ui/upload';
import { Button } from 'antd';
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
  const reading = useAction(importQuiz, { inlineFailure: true, changes: [] });
  const [fileName, setFileName] = useState('');
  const [failure, setFailure] = useState<string>();
  const [importing, setImporting] = useState(false);
  const questions = reading.data?.questions ?? [];
  const problem = failure ?? reading.error?.message;

  function read(file: File): void {
    const tooLarge = file.size > quizFileLimit.maxBytes;
    setFileName(file.name);
    setFailure(tooLarge ? quizFileLimit.tooLarge : undefined);
    if (tooLarge) reading.reset();
    else reading.mutate({ files: { file } });
  }

  async function confirm(): Promise<void> {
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
        accept=".csv,.tsv,.txt,.gift"
        prompt={reading.data && 'Drop your new file here'}
        note={!reading.data && 'CSV, Aiken or GIFT, up to 1 MB and 500 questions'}
        compact={Boolean(reading.data)}
        onPick={read}
      />
      {problem && <Notice tone="error">{problem}</Notice>}
      {reading.data ? (
        <ImportPreview fileName={fileName} {...reading.data} />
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
          loading={reading.isPending || importing}
          onClick={() => void confirm()}
        >
          {questions.length > 0 ? `Import ${counted(questions.length, 'question')}` : 'Import'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
