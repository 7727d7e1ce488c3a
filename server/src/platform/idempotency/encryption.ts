import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';

const algorithm = 'aes-256-gcm';

/** Compresses `text`, then encrypts it under a key of 32 bytes. */
export async function encrypt(key: Buffer, text: string): Promise<string> {
  const iv = randomBytes(12);
  const cipher = createCipheriv(algorithm, key, iv);
  const content = Buffer.concat([cipher.update(await promisify(gzip)(text)), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), content]).toString('base64');
}

export async function decrypt(key: Buffer, encrypted: string): Promise<string> {
  const bytes = Buffer.from(encrypted, 'base64');
  const decipher = createDecipheriv(algorithm, key, bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(12, 28));
  const content = Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]);
  return (await promisify(gunzip)(content)).toString();
}
