import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { isIPv4 } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { domainToASCII } from 'node:url';
import { createTransport } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import type { Settings } from '../settings';
import type { MailBrand } from './brand';
import { renderEmailHtml, renderEmailText, type Email } from './email';

export function getOutboxFolder({ dataDir }: Settings): string {
  return join(dataDir, 'outbox');
}

/** What Nodemailer, or the outbox's file system, throws. */
export interface SendError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** A 5xx reply to RCPT TO is final (RFC 5321, 4.2.1), and retrying harms a sender's reputation. */
export function isRecipientRejected({ command, responseCode = 0 }: SendError): boolean {
  return command === 'RCPT TO' && responseCode >= 500;
}

/**
 * The reply says that the address itself is wrong (RFC 3463, 3.2; RFC 7505). Servers also answer
 * RCPT TO with a 5xx when the sender's quota is used up, or when they refuse to relay.
 */
export const isAddressUnknown = (error: SendError): boolean =>
  isRecipientRejected(error) && /^\d{3}[ -]5\.1\.(1|2|3|6|10)\b/.test(error.response ?? '');

/** The mail server accepted the sender and the recipient, but not the content. */
export const isMessageRejected = ({ code }: SendError): boolean => code === 'EMESSAGE';

export const isLoginRefused = ({ code }: SendError): boolean => code === 'EAUTH';

// Nodemailer's defaults are up to ten minutes, for which a silent server would block every OTP.
const timeouts = { connectionTimeout: 15_000, greetingTimeout: 30_000, socketTimeout: 60_000 };

// The pool opens a connection for each job that is sending, so an OTP never waits for one.
const pooling = { pool: true, idleTimeout: 30_000 };

/** The name in EHLO. Nodemailer's default is often `[127.0.0.1]`, which Google's relay refuses. */
function getGreetingName({ publicUrl, mailFrom }: Settings): string {
  const names = [
    new URL(publicUrl).hostname,
    domainToASCII(/@([^@>]+)>?$/.exec(mailFrom)?.[1] ?? ''),
  ];
  return names.find((name) => name.includes('.') && !isIPv4(name)) ?? hostname();
}

function isLoopback(host: string): boolean {
  return /^(localhost|\[::1\])$/i.test(host) || (isIPv4(host) && host.startsWith('127.'));
}

/** SMTP_URL with the portal's own options. */
export function toTransportUrl(smtpUrl: string, settings: Settings): string {
  const url = new URL(smtpUrl);
  const defaults = { ...timeouts, ...pooling, name: getGreetingName(settings) };
  for (const [option, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(option)) url.searchParams.set(option, String(value));
  }
  // Otherwise a server that offers no STARTTLS, or anyone in between, would be sent the password.
  if (url.protocol === 'smtp:' && url.password && !isLoopback(url.hostname)) {
    url.searchParams.set('requireTLS', 'true');
  }
  return url.href;
}

/** One-click unsubscribe (RFC 8058). `prepared` keeps the address from being folded or encoded. */
const getUnsubscribeHeaders = ({ unsubscribeUrl }: Email) =>
  unsubscribeUrl === undefined
    ? undefined
    : {
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      };

export const getSenderAddress = ({ mailFrom }: Settings): string =>
  /<([^<>]+)>$/.exec(mailFrom)?.[1] ?? mailFrom;

/** A mail program would decode typed text that looks like an encoded word (RFC 2047). */
const protectSubject = (subject: string) =>
  subject.includes('=?') ? encodeWord(subject, 'Q', 52) : subject;

export interface Sender {
  send: (email: Email, brand: MailBrand) => Promise<void>;
  /** Closes the connections that are kept for the next email. */
  close: () => void;
}

/** Sends through SMTP_URL, or without one writes each message to the outbox folder. */
export function createSender(settings: Settings): Sender {
  const compose = (email: Email, brand: MailBrand) => ({
    from: brand.name
      ? { name: brand.name, address: getSenderAddress(settings) }
      : settings.mailFrom,
    // As an object, so that nothing in an address can be read as a second recipient.
    to: { name: '', address: email.to },
    subject: protectSubject(email.subject),
    text: renderEmailText(email, brand),
    html: renderEmailHtml(email, brand),
    icalEvent: email.calendar,
    // Keeps out-of-office replies from coming back (RFC 3834, 5).
    headers: { 'Auto-Submitted': 'auto-generated', ...getUnsubscribeHeaders(email) },
    // Never base64, so that a script can find the `Code:` line in the raw message.
    textEncoding: 'quoted-printable' as const,
  });

  if (settings.smtpUrl) {
    const smtp = createTransport(toTransportUrl(settings.smtpUrl, settings));
    return {
      async send(email, brand) {
        await smtp.sendMail(compose(email, brand));
      },
      close: () => smtp.close(),
    };
  }

  const writer = createTransport({ streamTransport: true, buffer: true, newline: 'unix' });
  return {
    async send(email, brand) {
      const { message } = await writer.sendMail(compose(email, brand));
      const path = join(getOutboxFolder(settings), `${Date.now()}-${randomUUID()}`);
      await mkdir(getOutboxFolder(settings), { recursive: true });
      await writeFile(`${path}.part`, message);
      await rename(`${path}.part`, `${path}.eml`);
    },
    close: () => writer.close(),
  };
}
