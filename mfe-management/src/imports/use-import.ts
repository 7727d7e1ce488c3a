import type { Country } from '@vetportal/contract/countries';
import {
  importFileLimit,
  type DateOrder,
  type ImportKind,
  type ImportResult,
} from '@vetportal/contract/imports';
import { useAction } from '@vetportal/module-kit';
import { useState } from 'react';
import { importers } from './importers';

/** All but `file` are fields of the calls. Each call ignores the one that only the other has. */
export interface ImportChoices {
  file?: File;
  sheet: string;
  columns: Record<string, number | null>;
  date_order: DateOrder | '';
  country: Country | '';
  date: string;
}

interface Import {
  choices: ImportChoices;
  /** The file's latest preview. It stays while the one for a changed choice is loading. */
  preview?: ImportResult;
  result?: ImportResult;
  errorMessage?: string;
  /** An import that fails half-way keeps what it has stored, and may even be going on. */
  hasImportFailed: boolean;
  isPreviewing: boolean;
  isImporting: boolean;
  canImport: boolean;
  pickFile: (file: File) => void;
  changeChoices: (changes: Partial<ImportChoices>) => void;
  start: () => void;
}

const isTooLarge = (file?: File) => (file?.size ?? 0) > importFileLimit.maxBytes;

const toInput = ({ file, ...body }: ImportChoices, preview: boolean) => ({
  body: { ...body, preview },
  files: { file },
});

/** Previews the file after every change of choice, so that what is imported has been seen. */
export function useImport(kind: ImportKind): Import {
  const { call } = importers[kind];
  const previewing = useAction(call, { inlineFailure: true, invalidates: [] });
  const importing = useAction(call, { inlineFailure: true });
  const [preview, setPreview] = useState<ImportResult>();
  const [choices, setChoices] = useState<ImportChoices>({
    sheet: '',
    columns: {},
    date_order: '',
    country: '',
    date: '',
  });

  function changeChoices(changes: Partial<ImportChoices>): void {
    const next = { ...choices, ...changes };
    setChoices(next);
    importing.reset();
    if (!next.file || isTooLarge(next.file)) previewing.reset();
    else previewing.mutate(toInput(next, true), { onSuccess: setPreview });
  }

  return {
    choices,
    preview,
    result: importing.data,
    errorMessage: isTooLarge(choices.file)
      ? importFileLimit.tooLarge
      : (previewing.error ?? importing.error)?.message,
    hasImportFailed: importing.isError,
    isPreviewing: previewing.isPending,
    isImporting: importing.isPending,
    canImport: previewing.isSuccess && previewing.data.created > 0,
    changeChoices,
    pickFile(file) {
      setPreview(undefined);
      changeChoices({ file, sheet: '', columns: {}, date_order: '' });
    },
    start() {
      importing.mutate(toInput(choices, false));
    },
  };
}
