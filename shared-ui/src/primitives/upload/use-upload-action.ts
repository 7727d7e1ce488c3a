import type { ResponseOf, Call, FileParts, Input } from '@vetportal/contract/call';
import type { HostActions, Transfer } from '@vetportal/contract/host';
import { useAction, useHost } from '@vetportal/module-kit';
import { useEffect, useRef, useState } from 'react';
import { isRetryable } from '../action/retries';
import { guessFileKind } from './file-validation';

export interface UploadAction<C extends Call> {
  /** Sends the input's `files`, then makes the call. It rejects on failure and when cancelled. */
  mutateAsync: (input: Input<C>) => Promise<ResponseOf<C>>;
  isPending: boolean;
  /** The fraction of bytes uploaded, from 0 to 1. Null unless a call with files is in progress. */
  progress: number | null;
  cancel: () => void;
}

/**
 * `useAction` for a call with files, which are sent first as resumable uploads. A retry after a
 * failure sends only what is missing. Show its progress with `<UploadProgress upload={...} />`.
 */
export function useUploadAction<C extends Call>(
  call: C,
  options: Parameters<typeof useAction<C>>[1] = {},
): UploadAction<C> {
  const { upload, alert } = useHost();
  const action = useAction(call, options);
  const [progress, setProgress] = useState<number | null>(null);
  const abortController = useRef<AbortController>(null);
  // A retry must reuse the upload references, or it would get a new Idempotency-Key.
  const references = useRef(new Map<File, string>());
  useEffect(() => () => abortController.current?.abort(), []);

  const uploadOnce: HostActions['upload'] = async (file, kind, transfer) => {
    const reference = references.current.get(file) ?? (await upload(file, kind, transfer));
    references.current.set(file, reference);
    return reference;
  };

  async function sendFiles(parts: FileParts): Promise<FileParts> {
    abortController.current = new AbortController();
    const { signal } = abortController.current;
    try {
      return await uploadAll(call, parts, uploadOnce, { signal, onProgress: setProgress });
    } catch (error) {
      if (!options.inlineFailure && !signal.aborted) {
        alert({ severity: 'error', message: (error as Error).message, seconds: options.seconds });
      }
      throw error;
    }
  }

  return {
    async mutateAsync(input) {
      try {
        const makeCall = action.mutateAsync as (input: object) => Promise<ResponseOf<C>>;
        const response = await makeCall({ ...input, files: await sendFiles(input.files ?? {}) });
        references.current.clear();
        return response;
      } catch (error) {
        if (!isRetryable(error)) references.current.clear();
        throw error;
      } finally {
        setProgress(null);
      }
    },
    isPending: progress !== null || action.isPending,
    progress,
    cancel: () => abortController.current?.abort(),
  };
}

/** Uploads each file that the call stores, and returns the parts with references in their place. */
async function uploadAll(
  call: Call,
  parts: FileParts,
  upload: HostActions['upload'],
  { signal, onProgress }: Required<Transfer>,
): Promise<FileParts> {
  const queue = Object.entries(parts).flatMap(([name, file]) => {
    const kinds = call.attachments?.[name] ? [] : (call.files?.[name] ?? call.files?.['*'] ?? []);
    if (!(file instanceof File) || !kinds[0]) return [];
    return { name, file, kind: guessFileKind(file.name, kinds) ?? kinds[0] };
  });
  const total = queue.reduce((sum, { file }) => sum + file.size, 0) || 1;
  const sent = { ...parts };
  let done = 0;
  for (const { name, file, kind } of queue) {
    const report = (fraction: number) => onProgress((done + fraction * file.size) / total);
    report(0);
    sent[name] = await upload(file, kind, { signal, onProgress: report });
    report(1);
    done += file.size;
  }
  return sent;
}
