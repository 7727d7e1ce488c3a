import type { Rendition } from '@vetportal/contract/renditions';
import { withoutSignature } from '../signed-url';

/** A rendition, or the file as it was uploaded. */
export type Quality = Omit<Rendition, 'name'> & { name: Rendition['name'] | 'original' };

export const qualityLabels: Record<Quality['name'], string> = {
  low: 'Low',
  high: 'High',
  audio: 'Sound only',
  original: 'Original',
};

function wantsSmallFiles(): boolean {
  const { saveData } = (navigator as { connection?: { saveData?: boolean } }).connection ?? {};
  return (
    Boolean(saveData) ||
    matchMedia('(max-width: 767px), (max-height: 500px), (pointer: coarse)').matches
  );
}

/** What is saved on the device, since it costs no data. Otherwise the smaller video on a phone. */
export function chooseQuality(choices: Quality[], savedFiles: readonly string[]): Quality['name'] {
  const saved = choices.find((choice) =>
    savedFiles.includes(withoutSignature(choice.sas_file_path)),
  );
  const [low, high] = ['low', 'high'].map((name) => choices.find((choice) => choice.name === name));
  if (saved || !low || !high) return saved?.name ?? 'original';
  return wantsSmallFiles() && low.bytes < high.bytes ? 'low' : 'high';
}
