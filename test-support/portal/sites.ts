import { randomUUID } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { simpleParser, type ParsedMail } from 'mailparser';
import { getOutboxFolder } from '@vetportal/server/src/platform/mail/transport';
import { readSettings } from '@vetportal/server/src/platform/settings';
import { createTestDatabase } from './databases';

/** The URLs of real servers. Any that is omitted is replaced by its embedded equivalent. */
export interface Servers {
  postgres?: string;
  /** The access key and secret are the URL's user and password. */
  s3?: string;
  smtp?: { url: string; mailboxes: string };
}

/** One test portal's database, file storage and mailbox. */
export interface TestSite {
  environment: Record<string, string | undefined>;
  /** The folder where its mail ends up. */
  mailbox: string;
  remove(): Promise<void>;
}

const { TEST_DATABASE_URL, TEST_S3_URL, TEST_SMTP_URL, TEST_MAILBOXES = '' } = process.env;

/** The servers that `npm run test:services` has started. */
export const testServers: Servers = {
  postgres: TEST_DATABASE_URL,
  s3: TEST_S3_URL,
  smtp: TEST_SMTP_URL ? { url: TEST_SMTP_URL, mailboxes: TEST_MAILBOXES } : undefined,
};

export async function createTestSite(
  { postgres, s3, smtp } = testServers,
  { blank = false } = {},
): Promise<TestSite> {
  const name = `test-${randomUUID()}`;
  const dataDir = await mkdtemp(join(tmpdir(), 'vetportal-test-'));
  const database = await createTestDatabase(dataDir, postgres, { blank });
  const bucket = s3 ? await createBucket(new URL(s3), name) : undefined;
  const environment = {
    DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    SMTP_URL: smtp?.url.replace('//', `//${name}:any@`),
    LOG_LEVEL: 'error',
    EMBEDDED_FSYNC: 'off',
    ...bucket?.environment,
  };
  return {
    environment,
    mailbox: smtp ? join(smtp.mailboxes, name) : getOutboxFolder(readSettings(environment)),
    async remove() {
      await database.drop();
      await bucket?.remove();
      await rm(dataDir, { recursive: true });
    },
  };
}

async function createBucket({ origin, username, password }: URL, Bucket: string) {
  const { CreateBucketCommand, DeleteBucketCommand } = await import('@aws-sdk/client-s3');
  const { createS3Client: s3Client } = await import('@vetportal/server/src/platform/storage/s3');
  const credentials = { accessKeyId: username, secretAccessKey: password };
  const client = s3Client({ bucket: Bucket, region: 'us-east-1', endpoint: origin, credentials });
  await client.send(new CreateBucketCommand({ Bucket }));
  return {
    environment: {
      S3_BUCKET: Bucket,
      S3_ENDPOINT: origin,
      AWS_ACCESS_KEY_ID: username,
      AWS_SECRET_ACCESS_KEY: password,
    },
    // SeaweedFS, unlike Amazon, deletes a bucket along with what is in it.
    remove: () => client.send(new DeleteBucketCommand({ Bucket })).finally(() => client.destroy()),
  };
}

/** All mail in a mailbox to one address, oldest first. */
export async function readMailbox(mailbox: string, address: string): Promise<ParsedMail[]> {
  const names = await readdir(mailbox).catch(() => []);
  const messages = await Promise.all(names.sort().map((name) => readFile(join(mailbox, name))));
  const candidates = messages.filter((raw) => raw.includes(address));
  const emails = await Promise.all(candidates.map((raw) => simpleParser(raw)));
  return emails.filter(({ to }) => [to].flat().some((each) => each?.value[0]?.address === address));
}
