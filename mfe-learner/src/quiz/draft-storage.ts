import { useLogin } from '@vetportal/module-kit';
import type { Draft } from './draft';

// Where storage is blocked or full, the ticks last as long as the page does.

/** The shell removes the keys with this beginning at logout. */
export function useDraftKey(lessonId: number): string {
  return `vetportal.account.${useLogin().account?.id}.quiz.${lessonId}`;
}

export function loadDraft(key: string): Draft | undefined {
  try {
    const draft = JSON.parse(localStorage.getItem(key) ?? '') as Draft;
    const isWhole = draft.chosen && draft.questions.every(({ options }) => Array.isArray(options));
    return isWhole ? draft : undefined;
  } catch {
    return undefined;
  }
}

export function saveDraft(key: string, draft: Draft): void {
  try {
    localStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // An earlier copy would bring back ticks that the vet has since changed.
    removeDraft(key);
  }
}

export function removeDraft(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Then nothing was kept.
  }
}
