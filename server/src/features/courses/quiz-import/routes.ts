import { importQuiz } from '@vetportal/contract/quiz-import';
import { ValidationError } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import { createThreadProxy } from '../../../platform/threads/threads';
import type * as quizFileThread from './quiz-file.thread';

const { readQuizFile } = createThreadProxy<typeof quizFileThread>(
  new URL('quiz-file.thread.ts', import.meta.url),
);

export function quizImportRoutes(api: Api): void {
  api.handle(
    importQuiz,
    ({ attachments }) => {
      const file = attachments.get('file');
      if (!file) throw new ValidationError('Choose a file to import.', { field: 'file' });
      return readQuizFile(file.content);
    },
    { scope: 'portal' },
  );
}
