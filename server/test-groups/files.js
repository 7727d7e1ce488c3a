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
const usesServices = (file) =>
  /test-support\/portal\/(test-portal|sites)'/.test(readFileSync(file, 'utf8'));

/** The tests of what the embedded database, file folder and outbox do differently. */
const testsEmbeddedParts = (file) =>
  /src.(platform.(?!http|metrics)|commands|idempotency|released-data|data-migrations)/.test(file);

/** Whether a file is part of this run. */
export function shouldRun(file) {
  // `npm run test:services` leaves out what would only run the same way again.
  if (process.env.TEST_S3_URL) return usesServices(file);
  // `.ci/run` runs the other tests once, on the real services.
  if (process.env.TEST_EMBEDDED_BRIEFLY) return !usesServices(file) || testsEmbeddedParts(file);
  return true;
}

/** Whether a file loads much of the server, and replaces none of its modules. */
export const canShareCode = (file) =>
  usesServices(file) && !readFileSync(file, 'utf8').includes('mockModule');
