import type { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  ListObjectsV2Command,
  NoSuchKey,
  NotFound,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { dayjs } from '@vetportal/contract/dayjs';
import { MINUTE, SECOND } from '../clock';
import { StorageOutageError } from '../outage';
import type { S3Settings } from '../settings';
import { putWithRetries } from './s3-retries';
import type { DirectAccess, Storage } from './storage';

// Stops the SDK from writing plain text into the JSON log: a warning about Node 20's end of life,
// and errors that it also throws.
const ignore = (): void => undefined;
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

export function createS3Client({ region, credentials, endpoint }: S3Settings): S3Client {
  return new S3Client({
    region,
    credentials,
    endpoint,
    // Stores other than Amazon's seldom have a host name for each bucket, or its newer checksums.
    forcePathStyle: Boolean(endpoint),
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    logger: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    // By default the SDK would wait for ever on a store that has gone silent.
    requestHandler: { connectionTimeout: 10 * SECOND, socketTimeout: MINUTE },
  });
}

function throwOutage(cause: unknown): never {
  throw new StorageOutageError(cause);
}

/** Fails unless the bucket can be listed. Without that permission, a missing key gives 403. */
export async function openS3Storage(settings: S3Settings): Promise<Storage> {
  const client = createS3Client(settings);
  const Bucket = settings.bucket;
  await client.send(new ListObjectsV2Command({ Bucket, MaxKeys: 1 })).catch((cause: unknown) => {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot use the bucket at S3_BUCKET: ${message || code}`, { cause });
  });

  return {
    // One request takes up to 5 GB and, unlike a multipart upload, leaves nothing if it is cut off.
    put: (Key, content) => putWithRetries(client, { Bucket, Key }, content),
    size: (Key) =>
      client.send(new HeadObjectCommand({ Bucket, Key })).then(
        ({ ContentLength = 0 }) => ContentLength,
        (error: unknown) => (error instanceof NotFound ? null : throwOutage(error)),
      ),
    async read(Key, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      try {
        return (await client.send(new GetObjectCommand({ Bucket, Key, Range }))).Body as Readable;
      } catch (error) {
        if (error instanceof NoSuchKey) throw Object.assign(error, { code: 'ENOENT' });
        return throwOutage(error);
      }
    },
    async remove(Key) {
      await client.send(new DeleteObjectCommand({ Bucket, Key })).catch(throwOutage);
    },
    async *list(Prefix) {
      try {
        for await (const page of paginateListObjectsV2({ client }, { Bucket, Prefix })) {
          for (const { Key = '', Size = 0, LastModified = new Date() } of page.Contents ?? []) {
            yield { key: Key, bytes: Size, modified: LastModified };
          }
        }
      } catch (error) {
        throwOutage(error);
      }
    },
    direct: await createDirectAccess(settings),
  };
}

async function createDirectAccess(settings: S3Settings): Promise<DirectAccess> {
  // The host is part of the signature, so URLs for browsers need a client of their own.
  const client = createS3Client({
    ...settings,
    endpoint: settings.publicEndpoint ?? settings.endpoint,
  });
  const url: DirectAccess['url'] = async (Key, { type, seconds }) => {
    const { expiration } = await client.config.credentials().catch(throwOutage);
    // Both times are rounded, so that every process gives the same URL and browsers cache it.
    const now = dayjs.utc();
    const signedAt = now.startOf('hour');
    const wantedEnd = now.add(seconds + 30, 'second').startOf('minute');
    // The store refuses a URL once the temporary credentials that signed it have ended.
    const endsAt = expiration && wantedEnd.isAfter(expiration) ? dayjs.utc(expiration) : wantedEnd;
    const command = new GetObjectCommand({
      Bucket: settings.bucket,
      Key,
      ResponseContentType: type,
      ResponseCacheControl: 'private, max-age=3600, immutable',
    });
    const expiresIn = Math.max(1, endsAt.diff(signedAt, 'second'));
    return {
      url: await getSignedUrl(client, command, { signingDate: signedAt.toDate(), expiresIn }),
      seconds: Math.max(0, endsAt.diff(now, 'second')),
    };
  };
  const sample = await url('any', { type: 'text/plain', seconds: 1 });
  return { url, origin: new URL(sample.url).origin };
}
