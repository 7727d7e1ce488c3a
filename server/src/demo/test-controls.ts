import { defineCall } from '@vetportal/contract/call';
import { listOf, text } from '@vetportal/contract/fields';
import { date, object, string } from 'yup';
import type { Feature } from '../platform/feature';
import { readOutbox } from './outbox';

const readMail = defineCall({
  method: 'GET',
  path: '/api/demo/mail/',
  kind: 'query',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Demo only: send what mail is queued, and give the newest for one address',
  query: object({ to: string().trim().lowercase().required() }),
  response: listOf(object({ subject: text(), text: text() })),
});

const setClock = defineCall({
  method: 'POST',
  path: '/api/demo/clock/',
  kind: 'mutation',
  repeatable: true,
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Demo only: move the clock and run the scheduled work, or with null return to real time',
  body: object({ now: date().nullable().default(null) }),
  response: object({ now: text() }),
});

/** Calls that read mail and set the clock, for test suites that run against the demo. */
export const testControls: Feature = {
  start(api, { settings, clock, jobs }) {
    api.handle(
      readMail,
      async ({ query }) => {
        await jobs.drain();
        return (await readOutbox(settings, 100, query.to))
          .filter((mail) => mail.to?.[0]?.address === query.to)
          .map((mail) => ({ subject: mail.subject ?? '', text: mail.text ?? '' }));
      },
      { scope: 'portal' },
    );

    api.handle(
      setClock,
      {
        async prepare({ body }) {
          clock.set(body.now);
          if (body.now) await jobs.drain({ includeScheduled: true });
        },
        run: () => ({ now: clock.now().toISOString() }),
      },
      { scope: 'portal' },
    );
  },
};
