import { defaultPortalName } from '@vetportal/contract/page-branding';
import { html } from '../../platform/html';
import type { MailBrand } from '../../platform/mail/brand';
import { resubscribePath, unsubscribePath } from './unsubscribe-links';

const alwaysSent =
  'one-time codes, certificates, replies to your queries, and mail about webinars that you have enrolled in';

/** `subscribed` is the vet's choice as it now stands. Without a `link`, the token was not valid. */
export function renderUnsubscribePage(
  { name, color, logo }: MailBrand,
  link?: { token: string; subscribed: boolean },
): string {
  const portalName = name ?? defaultPortalName;
  const { heading, content } = !link
    ? invalidLink
    : link.subscribed
      ? offerUnsubscribing(link.token)
      : confirmUnsubscribed(link.token);
  return html`<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="robots" content="noindex" />
      <title>${heading} · ${portalName}</title>
      <style>
        body {
          margin: 0;
          padding: 32px 16px;
          background: #f7f5f0;
          color: #1b2b2a;
          font:
            16px/1.5 system-ui,
            sans-serif;
          overflow-wrap: break-word;
        }
        main {
          max-width: 440px;
          margin: auto;
          padding: 24px;
          border: 1px solid #e3dfd5;
          border-radius: 12px;
          background: #fff;
        }
        img {
          display: block;
          margin-bottom: 8px;
        }
        h1 {
          font:
            bold 1.5rem/1.25 Georgia,
            serif;
        }
        a,
        strong {
          color: var(--main);
        }
        button {
          padding: 12px 20px;
          border: 0;
          border-radius: 8px;
          background: var(--main);
          color: #fff;
          font: inherit;
          cursor: pointer;
        }
      </style>
      <main style="--main:${color}">
        ${logo && html`<img src="${logo.url}" alt="" width="${logo.width}" height="${logo.height}" />`}
        <strong>${portalName}</strong>
        <h1>${heading}</h1>
        ${content}
        <p><a href="/">Go to ${portalName}</a></p>
      </main>
    </html>`.text;
}

const invalidLink = {
  heading: 'This link is not complete',
  content: html`<p>
    Open it again from the message, or log in and change the choice in
    <a href="/profile">your profile</a>.
  </p>`,
};

const renderButton = (label: string, path: string, token: string) =>
  html`<form method="post" action="${path}?token=${token}"><button>${label}</button></form>`;

const offerUnsubscribing = (token: string) => ({
  heading: 'You are subscribed',
  content: html`<p>You get announcements, invitations and reminders to learn.</p>
    <p>If you unsubscribe from them, you still get ${alwaysSent}.</p>
    ${renderButton('Unsubscribe', unsubscribePath, token)}`,
});

const confirmUnsubscribed = (token: string) => ({
  heading: 'You have unsubscribed',
  content: html`<p>You will get no more announcements, invitations or reminders to learn.</p>
    <p>You still get ${alwaysSent}.</p>
    ${renderButton('Subscribe again', resubscribePath, token)}`,
});
