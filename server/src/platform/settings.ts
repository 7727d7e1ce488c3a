import { isIP } from 'node:net';
import { resolve } from 'node:path';

export interface Settings {
  host: string;
  port: number;
  /** An origin, without a last slash. */
  publicUrl: string;
  dataDir: string;
  databaseUrl?: string;
  smtpUrl?: string;
  mailFrom: string;
  oidc?: { issuer: string; clientId: string; clientSecret: string };
  trustProxy: string[];
  logLevel: string;
  /** Without it, there are no metrics. */
  metricsToken?: string;
}

type Environment = Record<string, string | undefined>;

const logLevels = ['debug', 'info', 'warn', 'error', 'silent'];

/** Reads the environment. A wrong setting is named but never quoted: it may hold a password. */
export function readSettings(environment: Environment): Settings {
  const read = (name: string, rule?: string, holds?: (value: string) => boolean) => {
    const value = environment[name]?.trim();
    if (!value) return undefined;
    if (holds && !holds(value)) throw new Error(`${name} must be ${rule}.`);
    return value;
  };
  const readUrl = (name: string, ...schemes: string[]) =>
    read(name, `an address that starts with ${schemes.join(':// or ')}://`, (value) =>
      schemes.some((scheme) => value.startsWith(`${scheme}://`) && URL.canParse(value)),
    );

  const host =
    read(
      'HOST',
      'a host name or an IP address',
      (value) => /^[\w.-]+$/.test(value) || isIP(value) > 0,
    ) ?? '127.0.0.1';
  const port = Number(read('PORT', 'a number from 1 to 65535', isPort) ?? 4000);
  const publicUrl = new URL(
    readUrl('PUBLIC_URL', 'http', 'https') ??
      `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`,
  );
  if (publicUrl.href !== `${publicUrl.origin}/`) {
    throw new Error(
      'PUBLIC_URL must be a scheme and a host only, such as https://learn.example.org.',
    );
  }
  read('S3_BUCKET', 'unset: this version keeps files in DATA_DIR only', () => false);

  return {
    host,
    port,
    publicUrl: publicUrl.origin,
    dataDir: resolve(read('DATA_DIR') ?? 'data'),
    databaseUrl: readUrl('DATABASE_URL', 'postgres', 'postgresql'),
    smtpUrl: readUrl('SMTP_URL', 'smtp', 'smtps'),
    mailFrom:
      read('MAIL_FROM', 'an e-mail address', (value) => /^.*[^\s@]@[^\s@]+$/.test(value)) ??
      `Vet Portal <no-reply@${isIP(publicUrl.hostname) ? 'localhost' : publicUrl.hostname}>`,
    oidc: allOrNone(
      readUrl('OIDC_ISSUER', 'http', 'https'),
      read('OIDC_CLIENT_ID'),
      read('OIDC_CLIENT_SECRET'),
    ),
    trustProxy: addresses(
      read('TRUST_PROXY', 'IP addresses or ranges, separated by commas', (value) =>
        addresses(value).every(isAddressOrRange),
      ),
    ),
    logLevel:
      read('LOG_LEVEL', `one of ${logLevels.join(', ')}`, (value) => logLevels.includes(value)) ??
      'info',
    metricsToken: read('METRICS_TOKEN', 'at least 16 characters, without spaces', (value) =>
      /^\S{16,}$/.test(value),
    ),
  };
}

function isPort(value: string): boolean {
  return /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= 65535;
}

function addresses(list = 'off'): string[] {
  return list === 'off' ? [] : list.split(',').map((entry) => entry.trim());
}

function isAddressOrRange(entry: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  const version = isIP(address);
  return version > 0 && Number(bits) >= 1 && Number(bits) <= (version === 4 ? 32 : 128);
}

function allOrNone(issuer?: string, clientId?: string, clientSecret?: string): Settings['oidc'] {
  if (issuer && clientId && clientSecret) return { issuer, clientId, clientSecret };
  if (!issuer && !clientId && !clientSecret) return undefined;
  const missing = !issuer ? 'OIDC_ISSUER' : !clientId ? 'OIDC_CLIENT_ID' : 'OIDC_CLIENT_SECRET';
  throw new Error(`${missing} must be set along with the other OIDC settings.`);
}
