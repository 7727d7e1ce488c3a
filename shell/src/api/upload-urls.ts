import { MB } from '@vetportal/contract/limits';
import { getAccountStorageKey } from '../login/account-storage';
import { useLoginStore } from '../login/login-store';

// Stored per account, since file names may be sensitive.
const getStorageKey = () =>
  getAccountStorageKey(useLoginStore.getState().holder?.account.id, 'uploads');
const maxStoredUploads = 10;
/** Smaller files are quick to send again, and likelier to share a name, a size and a date. */
const minStoredBytes = 5 * MB;

const urlsByFile = new WeakMap<File, string>();

const getFingerprint = ({ name, size, lastModified }: File) => `${size}:${lastModified}:${name}`;

function loadStoredUrls(): Map<string, string> {
  try {
    return new Map(JSON.parse(localStorage.getItem(getStorageKey()) ?? '[]') as [string, string][]);
  } catch {
    return new Map();
  }
}

/** The tus URL of an earlier upload of this file, from which to resume. */
export function findUploadUrl(file: File): string | undefined {
  return urlsByFile.get(file) ?? loadStoredUrls().get(getFingerprint(file));
}

export function saveUploadUrl(file: File, url: string): void {
  urlsByFile.set(file, url);
  if (file.size <= minStoredBytes) return;
  const latest = [...loadStoredUrls().set(getFingerprint(file), url)].slice(-maxStoredUploads);
  try {
    localStorage.setItem(getStorageKey(), JSON.stringify(latest));
  } catch {
    // If storage is full or blocked, an upload still resumes within this tab.
  }
}
