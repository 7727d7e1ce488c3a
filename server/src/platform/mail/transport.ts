import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Settings } from '../settings';
import { letterAsHtml, letterAsText, type Letter } from './letter';

export function outboxFolder({ dataDir }: Settings): string {
  return join(dataDir, 'outbox');
}

/** Sends through SMTP_URL, or without one writes each message to the outbox folder. */
export function createSender(settings: Settings): (letter: Letter) => Promise<void> {
  const compose = (letter: Letter) => ({
    from: settings.mailFrom,
    // As an object, so that nothing in an address can be read as a second recipient.
    to: { name: '', address: letter.to },
    subject: letter.subject,
    text: letterAsText(letter),
    html: letterAsHtml(letter),
    icalEvent: letter.calendar,
    // Never base64, so that a script can find the `Code:` line in the raw message.
    textEncoding: 'quoted-printable' as const,
  });

  if (settings.smtpUrl) {
    const smtp = createTransport(settings.smtpUrl);
    return async (letter) => {
      await smtp.sendMail(compose(letter));
    };
  }

  const writer = createTransport({ streamTransport: true, buffer: true, newline: 'unix' });
  return async (letter) => {
    const { message } = await writer.sendMail(compose(letter));
    const path = join(outboxFolder(settings), `${Date.now()}-${randomUUID()}`);
    await mkdir(outboxFolder(settings), { recursive: true });
    await writeFile(`${path}.part`, message);
    await rename(`${path}.part`, `${path}.eml`);
  };
}
