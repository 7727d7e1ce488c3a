import type { Db } from './db/database';
import type { Caller } from './http/access';
import type { Api } from './http/api';
import type { ResourceLookup } from './http/resource-lookup';
import type { Platform } from './platform';
import type { SqlDeclaration } from './sql-declarations/declarations';

/** One area of the product. Its `index.ts` exports this, and whatever other features may use. */
export interface Feature {
  /** Serves its calls and registers its jobs. `all` is every feature, this one included. */
  start(api: Api, platform: Platform, all: readonly Feature[]): void;
  /** Its resources that calls refer to by id. */
  resources?: ResourceLookup[];
  /** Its SQL functions and triggers. */
  sqlDeclarations?: SqlDeclaration[];
  /** The data that it stores about one account, by heading, for "Download my data". */
  personalData?(db: Db, accountId: number): Promise<Record<string, unknown>>;
  /**
   * Runs in the transaction that has changed these vets' registration number, licence date or
   * country. Their accounts are locked, and have the new values.
   */
  onLicenceChanged?(tx: Db, platform: Platform, accountIds: number[]): Promise<void>;
  /**
   * Revokes what these admins handed out as master admins, in the transaction that removes or
   * demotes them. It may return a sentence for whoever did so.
   */
  onMasterAccessLost?(
    tx: Db,
    platform: Pick<Platform, 'audit'>,
    emails: string[],
    by: Pick<Caller, 'email'>,
  ): Promise<string | null>;
}
