import type { EncodedCall } from '@vetportal/contract/host';
import type { OfflinePlan, SavedItem } from '@vetportal/contract/offline';
import type { DBSchema } from 'idb';
import type { DatabaseDefinition } from './databases';

/** A file is stored in pieces, since a download must resume, and one large blob has crashed iOS. */
export const pieceBytes = 1024 * 1024;

export interface StoredItem extends Pick<SavedItem, 'status' | 'failure'> {
  plan: OfflinePlan;
  update?: EncodedCall;
  /** The files that the vet has agreed to download. They stay until those of a newer plan are whole. */
  agreedPaths: string[];
  readAt: number;
}

export interface StoredFile {
  path: string;
  type: string;
  bytes: number;
  savedBytes: number;
}

export interface SavedSchema extends DBSchema {
  items: { key: string; value: StoredItem };
  files: { key: string; value: StoredFile };
  pieces: { key: [path: string, index: number]; value: ArrayBuffer };
}

export const savedDatabase: DatabaseDefinition<SavedSchema> = {
  name: 'saved',
  version: 1,
  upgrade(database) {
    database.createObjectStore('items', { keyPath: 'plan.id' });
    database.createObjectStore('files', { keyPath: 'path' });
    database.createObjectStore('pieces');
  },
};

export const isWhole = (file?: StoredFile): file is StoredFile =>
  file !== undefined && file.savedBytes === file.bytes;
