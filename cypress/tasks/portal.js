import { get as httpGet } from 'node:http';
import { get as httpsGet } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { extractText } from 'unpdf';
import { readFileSync } from 'node:fs';
import { callApi } from '../api-client.js';

export default (portal) => {
  const api = ({ token, ...request }) =>
    callApi(portal.url, { ...request, token: token === 'admin' ? portal.adminToken : token });

  return {
    api,
    admin: () => ({ ...portal.admin, token: portal.adminToken }),

    // The portal's own worker may be in the middle of sending it, so this asks more than once.
    async mailTo({ address, containing = '' }) {
      for (let tries = 0; tries < 50; tries++) {
        const mails = await api({
          token: 'admin',
          call: `GET /api/demo/mail/?to=${encodeURIComponent(address)}`,
        });
        const mail = mails.find(({ subject, text }) => `${subject}\n${text}`.includes(containing));
        if (mail) return mail;
        await pause(200);
      }
      throw new Error(`No mail to ${address} holds "${containing}".`);
    },

    async restartPortal() {
      if (!portal.restart) throw new Error('Only a portal that this run started can be restarted.');
      await portal.restart();
      return null;
    },

    // Not fetch, which would unpack what it gets.
    async brotliBytes(urls) {
      const sizeOf = (url) =>
        new Promise((resolve, reject) => {
          const get = url.startsWith('https:') ? httpsGet : httpGet;
          get(url, { headers: { 'accept-encoding': 'br' } }, (response) =>
            resolve(buffer(response)),
          ).on('error', reject);
        });
      return (await Promise.all(urls.map(sizeOf))).reduce((sum, body) => sum + body.length, 0);
    },

    pdfText: async (path) =>
      (await extractText(new Uint8Array(readFileSync(path)), { mergePages: true })).text,

    print(line) {
      console.log(line);
      return null;
    },
  };
};
