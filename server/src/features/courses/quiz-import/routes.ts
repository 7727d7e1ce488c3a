import { importQuiz } from '@vetportal/contract/quiz-import';
import type { Api } from '../../../platform/http/api';
import { fieldRefusal } from '../../../platform/refusal';
import { decodeText } from '../../../platform/text-files';
import { readQuizFile } from './quiz-file';

export function quizImportRoutes(api: Api): void {
  api.handle(importQuiz, ({ attachments }) => {
    const file = attachments.get('file');
    if (!file) throw fieldRefusal('file', 'Choose a file to import.');
    return readQuizFile(decodeText(file.content));
  });
}
