import { randomUUID } from 'node:crypto';
import { beginSignUp, finishSignUp } from '@vetportal/contract/credentials';
import type { Person, TestPortal } from '../portal/test-portal';

export const password = 'Herd@health9';

export const createUniqueEmail = (): string => `${randomUUID()}@example.org`;

/** The newest one-time code mailed to an address. */
export async function readLatestOtp(portal: TestPortal, email: string): Promise<string> {
  const texts = (await portal.mailTo(email)).map((mail) => mail.text).join('\n');
  const code = texts.match(/(?<=^Code: )\d{6}$/gm)?.at(-1);
  if (!code) throw new Error(`No code was sent to ${email}.`);
  return code;
}

/** Someone who has a password and a login, but no profile yet. */
export async function signUp(portal: TestPortal, email = createUniqueEmail()): Promise<Person> {
  const { authId } = await portal.visitor.call(beginSignUp, { body: { email, password } });
  const body = { authId: authId ?? '', otp: await readLatestOtp(portal, email) };
  const { id_token, data } = await portal.visitor.call(finishSignUp, { body });
  return { id: data.id, email, ...portal.withToken(id_token) };
}
