import type { Audience } from '@vetportal/contract/audience';
import { preloadHintCookie } from '@vetportal/contract/manifest';

const storedBucket = new RegExp(`${preloadHintCookie}=visitor\\.(\\d+)`).exec(document.cookie)?.[1];
const visitorBucket = storedBucket ? Number(storedBucket) : Math.floor(Math.random() * 100);

/** A stable number from 0 to 99, which decides who gets a staged release. */
export function getRolloutBucket(accountId?: number): number {
  // 37 shares no factor with 100, so any hundred accounts in a row fill every bucket once.
  return accountId === undefined ? visitorBucket : (accountId * 37) % 100;
}

/** A page load sends no token, so this cookie tells the server what to preload. */
export function setPreloadHintCookie(audience: Audience, accountId?: number): void {
  document.cookie = `${preloadHintCookie}=${audience}.${getRolloutBucket(accountId)}; path=/; max-age=31536000; samesite=lax`;
}
