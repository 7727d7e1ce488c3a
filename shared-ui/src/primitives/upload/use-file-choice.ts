import {
  getFileSizeLimits,
  MB,
  type FileKind,
  type FileSizeLimits,
} from '@vetportal/contract/limits';
import { useHost } from '@vetportal/module-kit';
import { useEffect, useEffectEvent, useState } from 'react';
import { guessFileKind, validateFile } from './file-validation';

/** A smaller picture is sent as it is. */
const shrinkAboveBytes = MB;

interface FileChoice {
  choose: (file: File | null) => void;
  /** Why the last file was not taken. */
  error?: string;
  limits: FileSizeLimits;
}

/**
 * Validates a chosen file, and shrinks a large picture. The form keeps the original meanwhile, so
 * that a quick Save never goes without it.
 */
export function useFileChoice(
  kinds: readonly FileKind[],
  value: File | null,
  onChange: (file: File | null) => void,
): FileChoice {
  const limits = getFileSizeLimits(useHost().maxVideoBytes);
  const [error, setError] = useState<string>();
  const [shrinking, setShrinking] = useState<{ original: File; previous: File | null }>();

  const finishShrinking = useEffectEvent((shrunk: File) => {
    setShrinking(undefined);
    if (value !== shrinking?.original) return;
    const smaller = shrunk.size < value.size ? shrunk : value;
    const validationError = validateFile(smaller, kinds, limits);
    setError(validationError);
    onChange(validationError ? shrinking.previous : smaller);
  });

  useEffect(() => {
    if (!shrinking) return;
    let isCurrent = true;
    void import('./shrink-picture')
      .then(({ shrinkPicture }) => shrinkPicture(shrinking.original))
      // The original may still be within the limit, and the server says what is wrong with it.
      .catch(() => shrinking.original)
      .then((shrunk) => isCurrent && finishShrinking(shrunk));
    return () => {
      isCurrent = false;
    };
  }, [shrinking]);

  function choose(file: File | null): void {
    const isLargePicture =
      file && file.size > shrinkAboveBytes && guessFileKind(file.name, kinds) === 'image';
    const validationError = file && !isLargePicture ? validateFile(file, kinds, limits) : undefined;
    setError(validationError);
    if (validationError) return;
    setShrinking(isLargePicture ? { original: file, previous: value } : undefined);
    onChange(file);
  }

  return { choose, error, limits };
}
