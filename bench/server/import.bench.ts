// Imports a workbook of members into a portal on the embedded database, which is the slower kind.
import { setTimeout as pause } from 'node:timers/promises';
import { importVets, type ImportResult } from '@vetportal/contract/imports';
import { refreshLogin } from '@vetportal/contract/login-state';
import { buildMemberWorkbook } from '@vetportal/test-support/files/member-workbook';
import { adminToken, baseSeedSize, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import { percentile, type Figure } from '../figure';
import { withHarness, type Harness } from './harness';
import { buildMultipartRequest, buildRequest, measureTime, parseJson, send } from './requests';

const members = 3000;

async function* importMembers(harness: Harness): AsyncGenerator<Figure> {
  const portal = await harness.serve(await harness.seed(baseSeedSize, 'embedded'));
  const file = new File([new Uint8Array(buildMemberWorkbook(members))], 'members.xlsx');
  const input = { body: { preview: false }, files: { file } };
  const request = await buildMultipartRequest(importVets, adminToken, input);

  const otherTimes: number[] = [];
  const progress = { isDone: false, created: 0 };
  async function keepCalling(): Promise<void> {
    const call = buildRequest(refreshLogin, vetToken(1));
    while (!progress.isDone) {
      otherTimes.push(await measureTime(() => send(portal, call)));
      await pause(50);
    }
  }
  const calling = keepCalling();
  const time = await measureTime(async () => {
    progress.created = parseJson<ImportResult>(await send(portal, request)).created;
  }).finally(() => (progress.isDone = true));
  await calling;

  yield {
    name: '3,000 members import',
    value: time / 1000,
    unit: 's',
    target: { atMost: 10 },
    detail: 'a workbook of 12 columns, on the embedded database',
  };
  yield { name: 'Created', value: progress.created, unit: '', target: { atLeast: members } };
  yield {
    name: "A vet's calls meanwhile, 95th percentile",
    value: percentile(otherTimes, 0.95),
    unit: 'ms',
  };
}

export const measure = (): AsyncGenerator<Figure> => withHarness(importMembers);
