import { readTiming } from '../../../platform/text-files/captions-times';

export interface LessonPassage {
  place: number;
  text: string;
}

const secondsPerPassage = 30;
const entities = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', nbsp: ' ' }));

/** Joins the cues of stored WebVTT into stretches, since a phrase often spans two cues. */
export function toCaptionPassages(webVtt: string): LessonPassage[] {
  const cues = webVtt.split(/\n{2,}/).flatMap((block) => {
    const lines = block.split('\n');
    const at = lines.findIndex((line) => line.includes('-->'));
    const start = readTiming(lines[at] ?? '')?.start;
    if (!start) return [];
    const seconds = start.split(':').reduce((sum, part) => sum * 60 + parseInt(part), 0);
    const text = lines
      .slice(at + 1)
      .join(' ')
      .replace(/<[^>]*>/g, '')
      .replace(/&(\w+);/g, (whole, name: string) => entities.get(name) ?? whole);
    return [{ place: seconds, text }];
  });
  const passages: LessonPassage[] = [];
  for (const cue of cues.sort((a, b) => a.place - b.place)) {
    const last = passages.at(-1);
    if (last && cue.place < last.place + secondsPerPassage) last.text += ` ${cue.text}`;
    else passages.push(cue);
  }
  return passages;
}
