import { MB } from '@vetportal/contract/limits';
import { accountStorageKey } from '../login/account-storage';
import { useLoginStore } from '../login/login-store';

// Stored per account, since file names may be sensitive.
const storageKey = () => accountStorageKey(useLoginStore.getState().holder?.account.id, 'uploads');
const mostKept = 10;
/** Smaller files are quick to send again, and likelier to share a name, a size and a date. */
const worthKeeping = 5 * MB;

const inThisTab = new WeakMap<File, string>();

const fingerprintOf = ({ name, size, lastModified }: File) => `${size}:${lastModified}:${name}`;

function kept(): Map<string, string> {
  try {
    return new Map(JSON.parse(localStorage.getItem(storageKey()) ?? '[]') as [string, string][]);
  } catch {
    return new Map();
  }
}

/** The tus URL of an earlier upload of this file, from which to resume. */
export function addressOf(file: File): string | undefined {
  return inThisTab.get(file) ?? kept().get(fingerprintOf(file));
}

export function rememberAddress(file: File, address: string): void {
  inThisTab.set(file, address);
  if (file.size <= worthKeeping) return;
  const latest = [...kept().set(fingerprintOf(file), address)].slice(-mostKept);
  try {
    localStorage.setItem(storageKey(), JSON.stringify(latest));
  } catch {
    // If storage is full or blocked, an upload still resumes within this tab.
  }
}
