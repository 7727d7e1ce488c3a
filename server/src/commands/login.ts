import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { authenticatorRequiredCode, logIn } from '@vetportal/contract/credentials';
import { callPortal } from './portal-client';
import { readStdinPassword } from './stdin-password';

async function askForPassword(): Promise<string> {
  if (!process.stdin.isTTY)
    throw new Error('There is no terminal to ask on. Add --password-stdin.');
  process.stderr.write('Password: ');
  // The typed characters are echoed to this stream, and so are not shown.
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output, terminal: true });
  try {
    return await terminal.question('');
  } finally {
    terminal.close();
    process.stderr.write('\n');
  }
}

/** Prints only the token, so that a script can capture it. */
export async function printLoginToken(
  username: string,
  { passwordStdin, code = '' }: { passwordStdin?: boolean; code?: string },
): Promise<void> {
  const password = passwordStdin ? await readStdinPassword() : await askForPassword();
  const body = { username, password, authenticator_code: code };
  const { id_token } = await callPortal(logIn, { body }).catch(
    (error: Error & { code?: string }) => {
      if (error.code !== authenticatorRequiredCode) throw error;
      throw new Error('This admin has an authenticator app. Add --code with its code.', {
        cause: error,
      });
    },
  );
  console.log(id_token);
}
