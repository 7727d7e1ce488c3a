import { dayjs } from '@vetportal/contract/dayjs';
import type { Email } from 'postal-mime';
import type { Feature } from '../platform/feature';
import { html, type Markup } from '../platform/html';
import { readOutbox } from './outbox';

export const outboxPath = '/demo/outbox';

const maxEmails = 30;

const formatSentAt = (date: string) => dayjs.utc(date).format('ddd, DD MMM YYYY HH:mm:ss [GMT]');

/** Shows the outbox without a login, so it must only ever be added to the demo. */
export const outboxPage: Feature = {
  start({ app }, { settings }) {
    app.get(outboxPath, { config: { audience: 'public' } }, async (_request, reply) => {
      const emails = await readOutbox(settings, maxEmails);
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-store');
      return renderOutboxPage(emails).text;
    });
  },
};

function renderOutboxPage(emails: Email[]): Markup {
  return html`<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>Demo outbox · Vet Portal</title>
      <style>
        body {
          max-width: 680px;
          margin: auto;
          padding: 24px 16px;
          background: #f7f5f0;
          color: #1b2b2a;
          font:
            16px/1.5 system-ui,
            sans-serif;
          overflow-wrap: anywhere;
        }
        h1,
        h2 {
          margin: 0;
          font-family: Georgia, serif;
        }
        h2 {
          font-size: 1.15rem;
        }
        a {
          color: #0b5d5a;
        }
        small {
          color: #52625f;
        }
        article {
          margin-top: 16px;
          padding: 20px;
          border: 1px solid #e3dfd5;
          border-radius: 12px;
          background: #fff;
        }
        article p {
          margin-bottom: 0;
          white-space: pre-line;
        }
      </style>
      <main>
        <h1>Demo outbox</h1>
        <p>
          The demo sends no mail. Its newest ${maxEmails} messages are here.
          <a href="${outboxPath}">Check again</a>, or <a href="/">go to the portal</a>.
        </p>
        ${emails.length === 0 && html`<article>No mail yet.</article>`}
        ${emails.map(
          ({ subject, to, date, text }) =>
            html`<article>
              <h2>${subject}</h2>
              <small>To ${to?.[0]?.address} · ${date && formatSentAt(date)}</small>
              <p>${text?.trim()}</p>
            </article>`,
        )}
      </main>
    </html>`;
}
