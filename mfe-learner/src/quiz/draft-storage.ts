import { useLogin } from '@vetportal/module-kit';
import type { Draft } from './draft';

// If localStorage is blocked or full, the draft lasts only until the page is closed.

/** At logout, the shell removes every key that starts with `vetportal.account.`. */
export function useDraftKey(lessonId: number): string {
  return `vetportal.account.${useLogin().account?.id}.quiz.${lessonId}`;
}

export function loadDraft(key: string): Draft | undefined {
  try {
    const draft = JSON.parse(localStorage.getItem(key) ?? '') as Draft;
    const isValid = draft.chosen && draft.questions.every(({ options }) => Array.isArray(options));
    return isValid ? draft : undefined;
  } catch {
    return undefined;
  }
}

export function saveDraft(key: string, draft: Draft): void {
  try {
    localStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // An older draft would restore answers that the vet has since changed.
    removeDraft(key);
  }
}

export function removeDraft(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so there is nothing to remove.
  }
}
