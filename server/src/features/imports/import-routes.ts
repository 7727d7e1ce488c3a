import { importCredits, importVets } from '@vetportal/contract/imports';
import { assertNotFutureDay, getDayInCountry } from '../../platform/days';
import { ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Attachment } from '../../platform/http/multipart';
import type { Platform } from '../../platform/platform';
import { createThreadProxy } from '../../platform/threads/threads';
import { storeCredits } from './credits/imported-credits';
import { creditPreviewColumns, planCredits } from './credits/plan-credits';
import { toImportResult } from './import-plan';
import type * as thread from './import-sheets.thread';
import { memberPreviewColumns, planMembers } from './members/plan-members';
import { countNewMembers, storeMembers } from './members/store-members';
import { cleanCell, shorten } from './sheet/cells';
import type { ParsedSheet } from './sheet/parsed-sheet';
import { storeRows } from './store-rows';

const openReader = ({ id }: Caller) =>
  createThreadProxy<typeof thread>(new URL('import-sheets.thread.ts', import.meta.url), {
    queue: 'long',
    accountId: id,
  });

/** Of the two countries, its day begins first. */
const earliestCountry = 'Philippines';

function requireFile(attachments: ReadonlyMap<string, Attachment>): Attachment {
  const file = attachments.get('file');
  if (!file) throw new ValidationError('Choose a file to import.', { field: 'file' });
  return { ...file, name: shorten(cleanCell(file.name)) || 'a file' };
}

/** A preview lists the reason instead, beside the columns that the admin can correct. */
function assertReadable({ blocker }: ParsedSheet<unknown>): void {
  if (!blocker) return;
  throw new ValidationError(`Line ${blocker.line}: ${blocker.message}`, { field: 'file' });
}

// The work is in `prepare`, because an import has a transaction for each batch.
export function importRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  const getToday = () => getDayInCountry(earliestCountry, clock.now());

  api.handle(
    importVets,
    {
      async prepare({ caller, body, attachments }) {
        const file = requireFile(attachments);
        const [onlyCountry] = caller.adminCountries.length === 1 ? caller.adminCountries : [];
        const options = { ...body, country: body.country || onlyCountry, today: getToday() };
        const sheet = await openReader(caller).readMemberSheet(file.content, options);
        const plan = await planMembers(db, caller, sheet.entries);
        if (body.preview)
          return toImportResult(sheet, plan, memberPreviewColumns, plan.rows.length);

        assertReadable(sheet);
        const created = await storeRows(platform, caller, {
          kind: 'members',
          fileName: file.name,
          rows: plan.rows,
          storeBatch: (tx, members) => storeMembers(tx, members, clock.now()),
          afterBatch: countNewMembers,
        });
        return toImportResult(sheet, plan, memberPreviewColumns, created);
      },
      run: (_, result) => result,
    },
    // Each row's own country is checked too.
    { scope: ({ body }) => (body.country ? [{ countries: [body.country] }] : []) },
  );

  api.handle(
    importCredits,
    {
      async prepare({ caller, body, attachments }) {
        const file = requireFile(attachments);
        assertNotFutureDay('date', body.date, earliestCountry, clock.now());
        const options = { ...body, today: getToday() };
        const sheet = await openReader(caller).readCreditSheet(file.content, options);
        const plan = await planCredits(db, caller, sheet.entries);
        if (body.preview)
          return toImportResult(sheet, plan, creditPreviewColumns, plan.rows.length);

        assertReadable(sheet);
        const created = await storeRows(platform, caller, {
          kind: 'credits',
          fileName: file.name,
          rows: plan.rows,
          storeBatch: storeCredits,
        });
        return toImportResult(sheet, plan, creditPreviewColumns, created);
      },
      run: (_, result) => result,
    },
    { scope: 'filtered' },
  );
}
