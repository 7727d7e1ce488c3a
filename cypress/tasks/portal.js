import { get as httpGet } from 'node:http';
import { get as httpsGet } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { extractText } from 'unpdf';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { callApi } from '@vetportal/test-support/api/api-client.js';

/** The emails to one address, newest first. */
async function readMailbox(folder, address) {
  const names = existsSync(folder) ? readdirSync(folder).sort().reverse() : [];
  const mails = await Promise.all(
    names.map((name) => PostalMime.parse(readFileSync(join(folder, name)))),
  );
  return mails
    .filter(({ to }) => to[0].address === address)
    .map(({ subject, text }) => ({ subject, text }));
}

export default (portal, run) => {
  const api = ({ token, ...request }) =>
    callApi(portal.url, { ...request, token: token === 'admin' ? portal.adminToken : token });

  return {
    api,
    admin: () => ({ ...portal.admin, token: portal.adminToken }),

    // Polls, because the portal's worker may still be sending the email.
    async mailTo({ address, containing = '' }) {
      for (let tries = 0; tries < 50; tries++) {
        const call = `GET /api/demo/mail/?to=${encodeURIComponent(address)}`;
        const mails = await (portal.mailbox
          ? readMailbox(portal.mailbox, address)
          : api({ token: 'admin', call }));
        const mail = mails.find(({ subject, text }) => `${subject}\n${text}`.includes(containing));
        if (mail) return mail;
        await pause(200);
      }
      throw new Error(`No mail to ${address} contains "${containing}".`);
    },

    setClock: ({ now }) => api({ token: 'admin', call: 'POST /api/demo/clock/', json: { now } }),

    noteSkip({ title, reason }) {
      run.skipped.noteReason(title, reason);
      return null;
    },

    noteUnlistedAccount(id) {
      run.unlistedAccounts.push(id);
      return null;
    },

    async restartPortal() {
      await portal.restart();
      return null;
    },

    // Not `fetch`, which would decompress the response.
    async brotliBytes(urls) {
      const download = (url) =>
        new Promise((resolve, reject) => {
          const get = url.startsWith('https:') ? httpsGet : httpGet;
          get(url, { headers: { 'accept-encoding': 'br' } }, (response) =>
            resolve(buffer(response)),
          ).on('error', reject);
        });
      return (await Promise.all(urls.map(download))).reduce((sum, body) => sum + body.length, 0);
    },

    pdfText: async (path) =>
      (await extractText(new Uint8Array(readFileSync(path)), { mergePages: true })).text,

    print(line) {
      console.log(line);
      return null;
    },
  };
};
