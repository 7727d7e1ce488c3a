import type { EncodedCall } from './host';

/** Marks a call that has waited on the device for a connection. */
export const sentLateHeader = 'x-sent-late';

/** A signed URL without its query string, which identifies the file across renewals. */
export function withoutSignature(url: string): string {
  return url.replace(/\?.*/s, '');
}

/** What a device must keep, so that one thing opens with no connection. */
export interface OfflinePlan {
  /** Such as `course/7`. */
  id: string;
  title: string;
  /** The page that opens it. */
  path: string;
  /** How much of it the plan has, if not all: "1 of 4 chapters". */
  extent: string | null;
  /** Signed addresses. A size of 0 is unknown. */
  files: { url: string; bytes: number }[];
  /** The calls that its page makes. */
  reads: EncodedCall[];
}

/** Something that is on the device, or on its way there. */
export interface SavedItem extends Omit<OfflinePlan, 'files' | 'reads'> {
  /** `asking`: it has grown, and the rest needs the vet's consent on mobile data. */
  status: 'saving' | 'saved' | 'paused' | 'asking' | 'failed';
  failure?: string;
  bytes: number;
  savedBytes: number;
}

/** How a mutation waits for a connection instead of failing. */
export interface Queueing {
  /** What the vet sees it as in the outbox. */
  label: string;
  /** A waiting call with the same key is replaced by this one. */
  replaces?: string;
}

/** What `request` resolves to when its call has been left in the outbox. */
export interface Queued {
  queued: true;
}

/** A call in the outbox. */
export interface WaitingCall extends Queueing {
  id: number;
  url: string;
  /** A form's text fields, or the JSON body. */
  body: object;
  /** Why the server refused it. It is then not sent again. */
  failure?: string;
}

export interface OfflineState {
  /** False while the portal cannot be reached. */
  connected: boolean;
  items: readonly SavedItem[];
  /** The addresses, without their query strings, of the files that are whole on the device. */
  files: readonly string[];
  outbox: readonly WaitingCall[];
}

/** The shell's services for working with no connection. */
export interface HostOffline {
  /** False where the browser cannot open the portal offline, as over plain HTTP. */
  canSave: boolean;
  getState: () => OfflineState;
  /** Returns a function that ends the subscription. */
  subscribe: (listener: () => void) => () => void;
  /** Starts saving. `update` is the call that gives the plan, which the shell repeats to follow changes. */
  save: (plan: OfflinePlan, update?: EncodedCall) => Promise<void>;
  /** Goes on with an item that has stopped, or that is asking. */
  resume: (id: string) => Promise<void>;
  remove: (id: string) => Promise<void>;
  /** A saved file's content, for a download. Media and pictures need only their usual address. */
  readFile: (url: string) => Promise<Blob | undefined>;
  /** Takes a call out of the outbox. */
  discard: (id: number) => Promise<void>;
}
