import { boolean, object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, numeric } from '../../http/fields';
import { pluralize } from '../../http/pluralize';

export const sendingEstimate = object({
  /** The bulk messages that are already queued. */
  waiting: numeric(),
  /** The most that are sent in any 24 hours. Null means no limit. */
  per_day: numeric().nullable(),
  /** Until the last message has been sent. */
  seconds: numeric(),
});

/** How long bulk mail will take to send. */
export type SendingEstimate = InferType<typeof sendingEstimate>;

/** A rough length of time, such as "about 3 days". */
export function formatSendingTime(seconds: number): string {
  if (seconds < 60) return 'less than a minute';
  const minutes = Math.round(seconds / 60);
  if (minutes < 90) return `about ${pluralize(minutes, 'minute')}`;
  const hours = Math.round(minutes / 60);
  return `about ${hours < 48 ? pluralize(hours, 'hour') : pluralize(Math.round(hours / 24), 'day')}`;
}

/** Tells an admin how long sending will take, and why. */
export function describeSendingTime({ waiting, per_day, seconds }: SendingEstimate): string {
  const sentences = [
    `Sending will take ${formatSendingTime(seconds)}.`,
    per_day !== null && `The portal sends at most ${pluralize(per_day, 'such message')} a day.`,
    waiting > 0 &&
      `${pluralize(waiting, 'message')} ${waiting === 1 ? 'is' : 'are'} already waiting.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

const subscription = object({ subscribed: flag() });

export const readSubscription = defineCall({
  method: 'GET',
  path: '/api/announcements/subscription/',
  kind: 'query',
  audience: 'vet',
  summary: 'Say whether the vet gets announcements and reminders to learn',
  response: subscription,
});

export const setSubscription = defineCall({
  method: 'POST',
  path: '/api/announcements/subscription/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Choose whether to get announcements and reminders to learn',
  body: object({ subscribed: boolean().required() }),
  response: subscription,
});
