import { MB } from '@vetportal/contract/limits';
import { accountStorageKey } from '../login/account-storage';
import { useLoginStore } from '../login/login-store';

// Under the account's keys, since a file's name may say much.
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

/** Where an upload of this file was begun, if one was. */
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
    // With storage full or forbidden, an upload still resumes within this tab.
  }
}
