import type { Country } from '@vetportal/contract/countries';
import { defaultPortalName } from '@vetportal/contract/page-branding';
import { html } from '../html';
import type { MailBrand } from './brand';

/** An email's content. Every part is plain text; the layout is the same for all. */
export interface Email {
  to: string;
  subject: string;
  paragraphs: string[];
  /** An OTP, which is shown on a line of its own. */
  code?: string;
  action?: { label: string; url: string };
  /** An iCalendar invitation, update or cancellation. */
  calendar?: { method: 'REQUEST' | 'CANCEL'; content: string };
  /** For bulk mail. A POST to it unsubscribes the recipient, and a GET shows a page that can. */
  unsubscribeUrl?: string;
  /** Whose logo to show, if not that of the country of the recipient's account. */
  country?: Country;
}

/** An email whose text names the portal is a function of that name. */
export type EmailDraft = Email | ((portalName: string) => Email);

const unsubscribeLead = 'To get no more announcements or reminders to learn';

export function renderEmailText(email: Email, brand: MailBrand): string {
  const { paragraphs, code, action, unsubscribeUrl } = email;
  const parts = [
    ...paragraphs,
    code && `Code: ${code}`,
    action && `${action.label}: ${action.url}`,
    brand.name ?? defaultPortalName,
    unsubscribeUrl && `${unsubscribeLead}, unsubscribe: ${unsubscribeUrl}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

// Mail programs ignore style sheets, so the styles are inline.
export function renderEmailHtml(email: Email, { name, color, logo }: MailBrand): string {
  const { subject, paragraphs, code, action, unsubscribeUrl } = email;
  const button = `display:inline-block;padding:12px 20px;border-radius:8px;background:${color};color:#fff;text-decoration:none`;
  const card =
    'max-width:520px;margin:auto;padding:24px;border-radius:12px;background:#fff;overflow-wrap:break-word';
  const logoImage =
    logo &&
    html`<img
      src="${logo.url}"
      width="${logo.width}"
      height="${logo.height}"
      alt=""
      style="display:block;margin-bottom:8px"
    />`;
  const footer =
    unsubscribeUrl &&
    html`<p style="margin:16px 0 0;color:#52625f;font-size:13px;text-align:center">
      ${unsubscribeLead}, <a href="${unsubscribeUrl}" style="color:inherit">unsubscribe</a>.
    </p>`;
  return html`<!doctype html>
    <html lang="en">
      <body style="margin:0;padding:24px;background:#f7f5f0;color:#1b2b2a;font:16px/1.5 sans-serif">
        <div style="${card}">
          ${logoImage}
          <p style="margin:0;color:${color};font-weight:bold">${name ?? defaultPortalName}</p>
          <h1 style="font:bold 22px Georgia,serif">${subject}</h1>
          ${paragraphs.map((paragraph) => html`<p style="white-space:pre-line">${paragraph}</p>`)}
          ${code && html`<p style="font:bold 30px monospace;letter-spacing:6px">${code}</p>`}
          ${action && html`<p><a href="${action.url}" style="${button}">${action.label}</a></p>`}
        </div>
        ${footer}
      </body>
    </html>`.text;
}
