import { stat } from 'node:fs/promises';
import { fileKinds, fileTooLarge, wrongFileType, type FileKind } from '@vetportal/contract/limits';
import { fileTypeFromFile } from 'file-type';
import { Refusal } from '../refusal';

export interface Inspection {
  kind: FileKind;
  ending: string;
  bytes: number;
  seconds: number | null;
}

/** Finds from its content which of `kinds` a file is, or refuses it with the cause. */
export async function inspect(path: string, kinds: readonly FileKind[]): Promise<Inspection> {
  const { size: bytes } = await stat(path);
  if (bytes === 0) throw new Refusal(400, 'The file is empty.');
  const ending = (await fileTypeFromFile(path))?.ext ?? '';
  const kind = kinds.find((each) => fileKinds[each].endings.some((known) => known === ending));
  if (!kind) throw new Refusal(415, wrongFileType(kinds));
  if (bytes > fileKinds[kind].maxBytes) throw new Refusal(413, fileTooLarge);
  return { kind, ending, bytes, seconds: null };
}
