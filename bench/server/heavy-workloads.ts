// The most expensive requests. Each workload does its setup, then returns the function to time.
import { saveLesson } from '@vetportal/contract/authoring-curriculum';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { openCertificate } from '@vetportal/contract/certificates';
import { cpdRecordPdf, saveOutsideActivity } from '@vetportal/contract/cpd';
import { createArticle } from '@vetportal/contract/library';
import { exportVets } from '@vetportal/contract/management';
import { importAttendance } from '@vetportal/contract/webinars-attendance';
import type pg from 'pg';
import sharp from 'sharp';
import { buildArticleDetails, createTextPdf } from '@vetportal/test-support/seeds/articles';
import { adminToken, topics, vetEmail, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import { prepareLogins } from './login-requests';
import type { Server } from './harness';
import {
  buildFileRequest,
  parseJson,
  buildRequest,
  send,
  buildMultipartRequest,
  type Request,
} from './requests';

type Workload = (portal: Server, database: pg.Client) => Promise<() => Promise<unknown>>;

const range = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const sendConcurrently = (portal: Server, requests: Request[]) => () =>
  Promise.all(requests.map((request) => send(portal, request)));

/** Builds the request that saves a self-declared activity with an evidence file. */
export function buildEvidenceUpload(vet: number, evidence: File): Promise<Request> {
  const body = { title: randomUUID(), kind: 'Workshop', date: '2024-01-15' };
  return buildMultipartRequest(saveOutsideActivity, vetToken(vet), { body, files: { evidence } });
}

async function createPhotograph(
  width: number,
  height: number,
  format: 'jpeg' | 'png',
): Promise<File> {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const;
  const grain = sharp({
    create: { width: 120, height: 90, channels: 3, background: 'grey', noise },
  });
  const picture = sharp(await grain.png().toBuffer())
    .resize(width, height)
    .toFormat(format);
  return new File([new Uint8Array(await picture.toBuffer())], `photograph.${format}`);
}

let pictures: Promise<File[]> | undefined;
let longPdf: Promise<File> | undefined;

/** The control: as many requests as the logins below, but with no password to hash. */
export const controlWorkload: Workload = async (portal, database) => {
  const logins = await prepareLogins(database, range(100), '');
  const expectPasswordRequired = (error: Error) =>
    assert.match(error.message, /Password is required/);
  return () =>
    Promise.all(logins.map((login) => send(portal, login).catch(expectPasswordRequired)));
};

export const heavyWorkloads: Record<string, Workload> = {
  async '10 certificates at once'(portal) {
    const requests = range(10).map(async (id) => {
      const opened = await send(
        portal,
        buildRequest(openCertificate, adminToken, { params: { id } }),
      );
      return buildFileRequest(parseJson<{ certificate_url: string }>(opened).certificate_url);
    });
    return sendConcurrently(portal, await Promise.all(requests));
  },

  async 'A CPD record of 50 certificates'(portal, database) {
    await database.query(
      `update certificates set account_id = 1, activity_id = -id where id <= 50`,
    );
    return sendConcurrently(portal, [buildRequest(cpdRecordPdf, vetToken(1))]);
  },

  async '100 password logins at once'(portal, database) {
    return sendConcurrently(portal, await prepareLogins(database, range(100)));
  },

  async 'The text of a PDF of 300 pages'(portal, database) {
    const file_url = await (longPdf ??= createTextPdf(
      range(300).map(() => `${topics.join(' ')} `.repeat(8)),
    ));
    const body = buildArticleDetails('Category 1', { file_title: randomUUID() });
    const request = await buildMultipartRequest(createArticle, adminToken, {
      body,
      files: { file_url },
    });
    return async () => {
      const added = parseJson<{ learning_content_id: number }>(await send(portal, request));
      for (let state = 'waiting'; state !== 'searchable'; await pause(100)) {
        const { rows } = await database.query<{ text_state: string }>(
          `select text_state from articles where id = ${added.learning_content_id}`,
        );
        state = rows[0]?.text_state ?? 'gone';
        if (!['waiting', 'searchable'].includes(state)) throw new Error(`The PDF is ${state}.`);
      }
    };
  },

  async 'Pictures: a 48-megapixel JPEG and a large PNG'(portal) {
    pictures ??= Promise.all([
      createPhotograph(8000, 6000, 'jpeg'),
      createPhotograph(1400, 1050, 'png'),
    ]);
    return sendConcurrently(
      portal,
      await Promise.all((await pictures).map((file) => buildEvidenceUpload(2, file))),
    );
  },

  async 'An attendance report of 50,000 lines'(portal) {
    const lines = range(50_000).map((n) => `Vet,${vetEmail(1 + (n % 3000))},7:00 PM,8:30 PM,90`);
    const heading = 'Name,Email,Join Time,Leave Time,Duration (Minutes)';
    const file = new File([[heading, ...lines].join('\n')], 'report.csv');
    const input = { body: { webinar_id: 1, preview: true }, files: { file } };
    return sendConcurrently(portal, [
      await buildMultipartRequest(importAttendance, adminToken, input),
    ]);
  },

  async 'The conversion of a 720p video of 30 s'(portal, database) {
    const args =
      '-v error -f lavfi -i testsrc2=size=1280x720:rate=30 -f lavfi -i sine -t 30 -c:v libx264 -preset ultrafast -movflags frag_keyframe -f mp4 -';
    const file_url = new File(
      [execFileSync('ffmpeg', args.split(' '), { maxBuffer: 2 ** 28 })],
      'video.mp4',
    );
    const data = {
      course_id: 1,
      course_level1_id: 1,
      content_name: 'Video',
      file_type: 'Video',
    } as const;
    await send(
      portal,
      await buildMultipartRequest(saveLesson, adminToken, { body: { data }, files: { file_url } }),
    );
    return async () => {
      for (let status = 'waiting'; status !== 'done'; await pause(200)) {
        const { rows } = await database.query<{ status: string }>(
          'select status from conversions where not is_backlog order by created_at desc limit 1',
        );
        status = rows[0]?.status ?? 'failed';
        assert.notEqual(status, 'failed');
      }
    };
  },

  'The export of 10,000 vets'(portal) {
    const request = buildRequest(exportVets, adminToken);
    request.headers['accept-encoding'] = 'gzip';
    return Promise.resolve(sendConcurrently(portal, [request]));
  },
};
