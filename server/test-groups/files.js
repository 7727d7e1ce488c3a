// Which of the server's test files run where.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const source = fileURLToPath(new URL('../src', import.meta.url));

export const testFiles = readdirSync(source, { recursive: true })
  .filter((file) => file.endsWith('.test.ts'))
  .sort()
  .map((file) => join(source, file));

/** Whether a test gets its database, storage and mail from test-support, which can use real servers. */
export const usesServices = (file) =>
  /test-support\/portal\/(test-portal|sites)'/.test(readFileSync(file, 'utf8'));

/** The tests of what the embedded database, file folder and outbox do differently. */
export const testsEmbeddedParts = (file) =>
  /src.(platform.(?!http|metrics)|commands|idempotency|released-data|data-migrations)/.test(file);

/** Whether a file reaches the server only through its own portal, and so can share loaded code. */
export const canShareCode = (file) =>
  usesServices(file) &&
  !/src.(platform|commands)\b/.test(file) &&
  !/spyOn\((?!portal\.)/.test(readFileSync(file, 'utf8'));
