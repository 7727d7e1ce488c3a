import type { Lesson } from '@vetportal/contract/learning';
import { mergeRanges, subtractRanges, type PlayedRange } from '@vetportal/contract/played-ranges';
import { useLogin } from '@vetportal/module-kit';
import { useSyncExternalStore } from 'react';

// What a vet has played and the server has not yet credited. It is kept in localStorage, so that
// closing the page during an outage loses nothing.

type RangesByFile = Record<string, PlayedRange[] | undefined>;

/** Keeps what localStorage refused, until the page is closed. */
const unstored = new Map<string, string>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function readJson(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? '{}';
  } catch {
    return '{}';
  }
}

function writeJson(key: string, json: string): void {
  if (json === readJson(key)) return;
  try {
    if (json === '{}') localStorage.removeItem(key);
    else localStorage.setItem(key, json);
    unstored.delete(key);
  } catch {
    unstored.set(key, json);
  }
  for (const listener of listeners) listener();
}

const toFileKey = (lesson: Lesson) => `${lesson.course_level2_id}:${lesson.file_id}`;

interface UncreditedRanges {
  get: (lesson: Lesson) => PlayedRange[];
  add: (lesson: Lesson, played: PlayedRange[]) => void;
  remove: (lesson: Lesson, credited: PlayedRange[]) => void;
  /** Forgets the ranges of every other lesson and file. */
  keepOnly: (lessons: Lesson[]) => void;
}

/**
 * Renders again when the ranges change. Its functions read the storage afresh, since another tab
 * may have written to it.
 */
export function useUncreditedRanges(courseId: number): UncreditedRanges {
  // At logout, the shell removes every key that starts with `vetportal.account.`.
  const key = `vetportal.account.${useLogin().account?.id}.played.${courseId}`;
  useSyncExternalStore(subscribe, () => readJson(key));
  const load = () => JSON.parse(readJson(key)) as RangesByFile;
  const get = (lesson: Lesson) => load()[toFileKey(lesson)] ?? [];
  function set(lesson: Lesson, ranges: PlayedRange[]): void {
    const all = { ...load(), [toFileKey(lesson)]: ranges.length > 0 ? ranges : undefined };
    writeJson(key, JSON.stringify(all));
  }
  return {
    get,
    add: (lesson, played) =>
      set(lesson, subtractRanges(mergeRanges([...get(lesson), ...played]), lesson.played)),
    remove: (lesson, credited) => set(lesson, subtractRanges(get(lesson), credited)),
    keepOnly(lessons) {
      const kept = lessons.map(toFileKey);
      const entries = Object.entries(load()).filter(([fileKey]) => kept.includes(fileKey));
      writeJson(key, JSON.stringify(Object.fromEntries(entries)));
    },
  };
}
