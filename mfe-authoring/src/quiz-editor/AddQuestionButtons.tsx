import type { ImportedQuestion } from '@vetportal/contract/quiz-import';
import { Button } from '@vetportal/shared-ui/button';
import { FileUp, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ImportQuizDialog } from '../quiz-import';
import styles from './QuizEditor.module.css';

interface Props {
  disabled: boolean;
  onAdd: () => void;
  onImport: (questions: ImportedQuestion[]) => unknown;
}

export function AddQuestionButtons({ disabled, onAdd, onImport }: Props): ReactNode {
  const [importing, setImporting] = useState(false);
  return (
    <div className={styles.more}>
      <Button icon={<Plus size={18} />} disabled={disabled} onClick={onAdd}>
        Add question
      </Button>
      <Button icon={<FileUp size={18} />} disabled={disabled} onClick={() => setImporting(true)}>
        Import questions
      </Button>
      {importing && <ImportQuizDialog onImport={onImport} onClose={() => setImporting(false)} />}
    </div>
  );
}
