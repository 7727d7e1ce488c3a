import type { SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Email } from '../../platform/mail/email';
import type { Platform } from '../../platform/platform';
import type { accounts } from '../accounts';

export type BulkMailContent = Pick<Email, 'subject' | 'paragraphs' | 'action'>;

export interface BulkMailTurn {
  /** The account as it is now, not as it was when the message was queued. */
  vet: typeof accounts.$inferSelect;
  mailingId: number;
  portalName: string;
}

/** One kind of bulk mail, such as announcements. A feature lists its kinds in `bulkMail`. */
export interface BulkMailKind {
  /** Stored with each mailing. */
  name: string;
  /** A condition on `accounts`. It is checked when queueing, and again at each message's turn. */
  isEligible: SQL;
  /** Leaves out a vet for whom a message of this kind is still waiting. */
  oncePerVet?: boolean;
  /** Writes a message when its turn comes, and again for a retry. Null skips the vet. */
  compose(
    tx: Db,
    turn: BulkMailTurn,
    platform: Platform,
  ): Promise<BulkMailContent | null> | BulkMailContent | null;
  /** Undoes what `compose` recorded, when the mail server has not taken the message. */
  undo?(tx: Db, vet: BulkMailTurn['vet'], mailingId: number): Promise<void>;
}

declare module '../../platform/feature' {
  interface Feature {
    /** The kinds of bulk mail that it queues. */
    bulkMail?: BulkMailKind[];
  }
}
