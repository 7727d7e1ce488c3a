import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { dayjs } from '@vetportal/contract/dayjs';
import { encodeUrlLogin } from './url-logins';
import { getFileSizeLimits, MB, type FileSizeLimits } from '@vetportal/contract/limits';

export interface S3Settings {
  bucket: string;
  region: string;
  endpoint?: string;
  /** Where browsers reach the store, if that is not `endpoint`. */
  publicEndpoint?: string;
  /** Without these, the AWS SDK looks in its usual places. */
  credentials?: {
    accessKeyId: string;
    secretAccessKey: string;
    sessionToken?: string;
    expiration?: Date;
  };
}

export interface Settings {
  host: string;
  port: number;
  /** An origin, without a trailing slash. */
  publicUrl: string;
  dataDir: string;
  databaseUrl?: string;
  /** Whether the embedded database waits for the disk at each commit. */
  embeddedFsync: boolean;
  ffmpegPath: string;
  s3?: S3Settings;
  smtpUrl?: string;
  mailFrom: string;
  /** The most bulk messages in any 24 hours. Without it, there is no limit. */
  bulkMailPerDay?: number;
  oidc?: { issuer: string; clientId: string; clientSecret: string };
  fileSizeLimits: FileSizeLimits;
  trustProxy: string[];
  logLevel: string;
  /** Without it, there are no metrics. */
  metricsToken?: string;
}

type Environment = Record<string, string | undefined>;

/** The most that S3 stores in one request. */
const maxObjectMb = 5120;

/** Leaves room for one-time codes under a provider's quota of 500 a day. */
const defaultBulkMailPerDay = 400;

const logLevels = ['debug', 'info', 'warn', 'error', 'silent'];

/** Reads the environment. An error names a setting but not its value, which may be a password. */
export function readSettings(environment: Environment): Settings {
  const read = (name: string, rule?: string, isValid?: (value: string) => boolean) => {
    const value = environment[name]?.trim();
    if (!value) return undefined;
    if (isValid && !isValid(value)) throw new Error(`${name} must be ${rule}.`);
    return value;
  };
  const readUrl = (name: string, ...schemes: string[]) =>
    read(name, `an address that starts with ${schemes.join(':// or ')}://`, (value) =>
      schemes.some((scheme) => value.startsWith(`${scheme}://`) && URL.canParse(value)),
    );
  const readUrlWithLogin = (name: string, ...schemes: string[]) => {
    const value = read(name, `an address that starts with ${schemes.join(':// or ')}://`, (text) =>
      schemes.some((scheme) => text.startsWith(`${scheme}://`)),
    );
    const url = value && encodeUrlLogin(value);
    if (!url || URL.canParse(url)) return url;
    throw new Error(
      `${name} must be written as ${schemes[0]}://USER:PASSWORD@HOST:PORT. Its host or port is not valid.`,
    );
  };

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

  const maxVideoMb = read(
    'MAX_VIDEO_MB',
    `a whole number from 1 to ${maxObjectMb}`,
    (value) => /^[1-9]\d*$/.test(value) && Number(value) <= maxObjectMb,
  );

  const smtpUrl = readUrlWithLogin('SMTP_URL', 'smtp', 'smtps');
  const bulkMailPerDay =
    read('BULK_MAIL_PER_DAY', 'a whole number from 1 to 999999999', (value) =>
      /^[1-9]\d{0,8}$/.test(value),
    ) ??
    (smtpUrl && defaultBulkMailPerDay);

  function readS3(): S3Settings | undefined {
    const bucket = read('S3_BUCKET', "a bucket's name alone", (value) => /^[\w.-]+$/.test(value));
    if (!bucket) return undefined;
    const [accessKeyId, secretAccessKey] = [
      read('AWS_ACCESS_KEY_ID'),
      read('AWS_SECRET_ACCESS_KEY'),
    ];
    requireTogether({ AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey });
    const expiry = read('AWS_CREDENTIAL_EXPIRATION', 'a date and time', (value) =>
      dayjs.utc(value).isValid(),
    );
    const expiration = expiry ? dayjs.utc(expiry).toDate() : undefined;
    return {
      bucket,
      region: read('AWS_REGION') ?? read('AWS_DEFAULT_REGION') ?? 'us-east-1',
      endpoint: readUrl('S3_ENDPOINT', 'http', 'https'),
      publicEndpoint: readUrl('S3_PUBLIC_ENDPOINT', 'http', 'https'),
      credentials:
        accessKeyId && secretAccessKey
          ? { accessKeyId, secretAccessKey, sessionToken: read('AWS_SESSION_TOKEN'), expiration }
          : undefined,
    };
  }

  function readOidc(): Settings['oidc'] {
    const issuer = readUrl('OIDC_ISSUER', 'http', 'https');
    const [clientId, clientSecret] = [read('OIDC_CLIENT_ID'), read('OIDC_CLIENT_SECRET')];
    requireTogether({
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: clientId,
      OIDC_CLIENT_SECRET: clientSecret,
    });
    return issuer && clientId && clientSecret ? { issuer, clientId, clientSecret } : undefined;
  }

  return {
    host,
    port,
    publicUrl: publicUrl.origin,
    dataDir: resolve(read('DATA_DIR') ?? 'data'),
    databaseUrl: readUrlWithLogin('DATABASE_URL', 'postgres', 'postgresql'),
    embeddedFsync:
      read('EMBEDDED_FSYNC', 'on or off', (value) => /^(on|off)$/.test(value)) !== 'off',
    s3: readS3(),
    smtpUrl,
    bulkMailPerDay: bulkMailPerDay ? Number(bulkMailPerDay) : undefined,
    mailFrom:
      read('MAIL_FROM', 'an e-mail address', (value) => /^.*[^\s@]@[^\s@]+$/.test(value)) ??
      `Vet Portal <no-reply@${isIP(publicUrl.hostname) ? 'localhost' : publicUrl.hostname}>`,
    oidc: readOidc(),
    ffmpegPath: read('FFMPEG_PATH') ?? 'ffmpeg',
    fileSizeLimits: getFileSizeLimits(maxVideoMb ? Number(maxVideoMb) * MB : undefined),
    trustProxy: parseAddressList(
      read('TRUST_PROXY', 'IP addresses or ranges, separated by commas', (value) =>
        parseAddressList(value).every(isAddressOrRange),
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

function parseAddressList(list = 'off'): string[] {
  return list === 'off' ? [] : list.split(',').map((entry) => entry.trim());
}

function isAddressOrRange(entry: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  const version = isIP(address);
  return version > 0 && Number(bits) >= 1 && Number(bits) <= (version === 4 ? 32 : 128);
}

function requireTogether(values: Environment): void {
  const names = Object.keys(values);
  const [set, unset] = [names.find((name) => values[name]), names.find((name) => !values[name])];
  if (set && unset) throw new Error(`${unset} must be set along with ${set}.`);
}
