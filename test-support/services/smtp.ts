import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Readable } from 'node:stream';
import { SMTPServer } from 'smtp-server';
import { freePort } from '../ports.js';
import type { Service } from './service';

/** A mail server that accepts any login, and saves each message under `mailboxes/<user>`. */
export async function startSmtp(): Promise<Service & { mailboxes: string }> {
  const [mailboxes, port] = [await mkdtemp(join(tmpdir(), 'vetportal-smtp-')), await freePort()];
  let server: SMTPServer | undefined;

  async function saveMessage(user: string, message: Readable): Promise<void> {
    const mailbox = join(mailboxes, basename(user));
    const tempPath = join(mailboxes, randomUUID());
    await mkdir(mailbox, { recursive: true });
    await writeFile(tempPath, message);
    await rename(tempPath, join(mailbox, `${Date.now()}-${basename(tempPath)}.eml`));
  }

  async function resume(): Promise<void> {
    server = new SMTPServer({
      allowInsecureAuth: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ username }, _session, done) => done(null, { user: username }),
      onData(message, { user }, done) {
        saveMessage(String(user), message).then(() => done(), done);
      },
    });
    // A portal that is killed drops its connection.
    server.on('error', () => undefined);
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }
  async function halt(): Promise<void> {
    await new Promise<void>((resolve) => (server ? server.close(resolve) : resolve()));
    server = undefined;
  }

  await resume();
  return {
    url: `smtp://127.0.0.1:${port}`,
    mailboxes,
    halt,
    resume,
    async stop() {
      await halt();
      await rm(mailboxes, { recursive: true });
    },
  };
}
