import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll } from '@jest/globals';
import type { LightMyRequestResponse } from 'fastify';
import type { ParsedMail } from 'mailparser';
import { accounts, startLogin } from '@vetportal/server/src/features/accounts';
import { expectOne } from '@vetportal/server/src/platform/db/rows';
import {
  createLocalClient,
  type LocalClient,
} from '@vetportal/server/src/platform/http/local-client';
import { getOutboxFolder } from '@vetportal/server/src/platform/mail/transport';
import { readSettings, type Settings } from '@vetportal/server/src/platform/settings';
import { openPortal, type Portal, type PortalOptions } from '@vetportal/server/src/portal';
import { createTestSite, readMailbox, type TestSite } from './sites';

type Profile = Partial<typeof accounts.$inferInsert>;

export interface Person extends LocalClient {
  id: number;
  email: string;
}

type Download = Pick<LightMyRequestResponse, 'statusCode' | 'headers' | 'rawPayload' | 'body'>;

export interface TestPortal extends Omit<Portal, 'close'> {
  visitor: LocalClient;
  withToken(token: string): LocalClient;
  /** A new approved vet in India, logged in, unless `profile` says otherwise. */
  vet(profile?: Profile): Promise<Person>;
  admin(profile?: Profile): Promise<Person>;
  /** Runs the queued jobs, then returns all mail sent to `address`, oldest first. */
  mailTo(address: string): Promise<ParsedMail[]>;
  /** Fetches a file's URL as a browser would, following any redirect to S3. */
  download(url: string, headers?: Record<string, string>): Promise<Download>;
  /** Stops the portal and starts it again on the same data. */
  restart(): Promise<void>;
}

interface TestOptions extends PortalOptions {
  /** Settings, read just before the portal starts. */
  environment?: () => Record<string, string>;
}

/**
 * The real app on a real database of its own, shared by the tests of one file. Jobs run only on
 * `platform.jobs.drain()`. The clock returns to the real time after each test.
 */
export function setUpPortal({ environment, ...options }: TestOptions = {}): TestPortal {
  let settings: Settings;
  let site: TestSite;
  let portal: Portal;

  const open = async () => {
    portal = await openPortal(settings, { runJobs: false, validateResponses: true, ...options });
  };
  const withToken = (token?: string) => createLocalClient(() => portal.app, token);

  async function createLoggedInAccount(
    profile: Profile & Pick<typeof accounts.$inferInsert, 'status'>,
  ) {
    const { db, clock } = portal.platform;
    const row = { email: `${randomUUID()}@example.org`, createdAt: clock.now(), ...profile };
    const { id, email } = expectOne(await db.insert(accounts).values(row).returning());
    // The login starts far in the future, so it has not expired at any time that a test sets.
    return { id, email, ...withToken(await startLogin(db, id, new Date('2100-01-01'))) };
  }

  beforeAll(async () => {
    site = await createTestSite();
    settings = readSettings({ FFMPEG_PATH: 'no-ffmpeg', ...site.environment, ...environment?.() });
    await open();
  });
  afterEach(() => {
    portal.platform.clock.set(null);
  });
  afterAll(async () => {
    await portal.close();
    await site.remove();
  });

  return {
    get app() {
      return portal.app;
    },
    get platform() {
      return portal.platform;
    },
    get calls() {
      return portal.calls;
    },
    visitor: withToken(),
    withToken,
    vet(profile) {
      const now = portal.platform.clock.now();
      return createLoggedInAccount({
        status: 'approved',
        name: 'Test Vet',
        country: 'India',
        occupation: 'Private Practitioner',
        phone: '9876543210',
        appliedAt: now,
        approvedAt: now,
        ...profile,
      });
    },
    admin: (profile) => createLoggedInAccount({ status: 'admin', role: 'master', ...profile }),
    async mailTo(address) {
      await portal.platform.jobs.drain();
      return readMailbox(settings.smtpUrl ? site.mailbox : getOutboxFolder(settings), address);
    },
    async download(url, headers = {}) {
      const response = await portal.app.inject({ url, headers });
      if (!response.headers.location) return response;
      const direct = await fetch(response.headers.location, { headers });
      const rawPayload = Buffer.from(await direct.arrayBuffer());
      const body = rawPayload.toString();
      return {
        statusCode: direct.status,
        headers: Object.fromEntries(direct.headers),
        rawPayload,
        body,
      };
    },
    async restart() {
      await portal.close();
      await open();
    },
  };
}
