import { html } from '../html';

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
}

export function renderEmailText({ paragraphs, code, action }: Email): string {
  const parts = [
    ...paragraphs,
    code && `Code: ${code}`,
    action && `${action.label}: ${action.url}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n\nVet Portal\n`;
}

// Mail programs ignore style sheets, so the styles are inline.
export function renderEmailHtml({ subject, paragraphs, code, action }: Email): string {
  const button =
    'display:inline-block;padding:12px 20px;border-radius:8px;background:#0b5d5a;color:#fff;text-decoration:none';
  return html`<!doctype html>
    <html lang="en">
      <body style="margin:0;padding:24px;background:#f7f5f0;color:#1b2b2a;font:16px/1.5 sans-serif">
        <div style="max-width:520px;margin:auto;padding:24px;border-radius:12px;background:#fff">
          <p style="margin:0;color:#0b5d5a;font-weight:bold">Vet Portal</p>
          <h1 style="font:bold 22px Georgia,serif">${subject}</h1>
          ${paragraphs.map((paragraph) => html`<p style="white-space:pre-line">${paragraph}</p>`)}
          ${code && html`<p style="font:bold 30px monospace;letter-spacing:6px">${code}</p>`}
          ${action && html`<p><a href="${action.url}" style="${button}">${action.label}</a></p>`}
        </div>
      </body>
    </html>`.text;
}
