import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Platform } from '../../platform/platform';
import { loadSharedSecret } from '../../platform/secrets/secrets';

export const unsubscribePath = '/unsubscribe';
export const resubscribePath = '/unsubscribe/undo';

/** A link never expires, because an old message must still be able to unsubscribe. */
export interface UnsubscribeLinks {
  createUrl(accountId: number): Promise<string>;
  /** The account that a link's token was made for, or null if the portal did not make it. */
  readAccountId(token: string): Promise<number | null>;
}

export function createUnsubscribeLinks({ db, settings }: Platform): UnsubscribeLinks {
  let secret: string | undefined;

  async function createToken(accountId: number): Promise<string> {
    secret ??= await loadSharedSecret(db, 'unsubscribe-links');
    const signature = createHmac('sha256', secret).update(String(accountId)).digest('hex');
    return `${accountId}-${signature.slice(0, 32)}`;
  }

  return {
    createUrl: async (accountId) =>
      `${settings.publicUrl}${unsubscribePath}?token=${await createToken(accountId)}`,
    async readAccountId(token) {
      const accountId = Number(/^([1-9]\d{0,9})-[\da-f]{32}$/.exec(token)?.[1]);
      if (!accountId) return null;
      const expected = await createToken(accountId);
      return timingSafeEqual(Buffer.from(token), Buffer.from(expected)) ? accountId : null;
    },
  };
}
