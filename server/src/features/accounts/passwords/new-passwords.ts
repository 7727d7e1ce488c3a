import pLimit from 'p-limit';
import { ValidationError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { consume } from '../../../platform/rate-limits/rate-limits';
import { createThreadProxy } from '../../../platform/threads/threads';
import { newPasswordsPerNetwork } from '../rate-limits';
import type { Client } from '../login/clients';
import type * as strengthThread from './password-strength.thread';
import type { Account } from '../tables';

// Runs in a worker process that exits when idle, because the dictionaries take about 20 MB.
const strengthWorker = createThreadProxy<typeof strengthThread>(
  new URL('./password-strength.thread.ts', import.meta.url),
  { queue: 'short', tooComplex: 'This password could not be checked. Try a shorter one.' },
);

// The worker queue counts all visitors as one account, and would reject a class that signs up
// together. So checks wait here instead.
const limitConcurrency = pLimit(1);

export interface NewPassword {
  password: string;
  /** The form field to report an error on. */
  field: string;
  owner: Pick<Account, 'email'> & Partial<Pick<Account, 'name' | 'city' | 'clinicName' | 'phone'>>;
}

/** Throws a validation error, with the reason, if the password is easy to guess. */
export async function requireStrongPassword({
  password,
  field,
  owner: { email, name = '', city = '', clinicName = '', phone = '' },
}: NewPassword): Promise<void> {
  const details = [name, ...email.split('@'), email, city, clinicName, phone];
  const weakness = await limitConcurrency(() =>
    strengthWorker.findWeakness(password.normalize('NFKC'), details),
  );
  if (!weakness) return;
  throw new ValidationError(
    `This password is easy to guess: ${weakness}. Try a few unrelated words.`,
    { code: 'weak_password', field },
  );
}

/** `requireStrongPassword` behind the network's rate limit. Call it before the transaction. */
export async function validateNewPassword(
  { db, clock }: Platform,
  { request }: Client,
  candidate: NewPassword,
): Promise<void> {
  await consume(db, clock.now(), [newPasswordsPerNetwork(request.ip)], 'Too many new passwords.');
  await requireStrongPassword(candidate);
}
