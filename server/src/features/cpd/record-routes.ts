import * as calls from '@vetportal/contract/cpd';
import { MINUTE } from '../../platform/clock';
import { assertNotFutureDay } from '../../platform/days';
import { toAttachmentUrl } from '../../platform/files/download';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { consume } from '../../platform/rate-limits/rate-limits';
import { sendWorkbook } from '../../platform/spreadsheets';
import {
  loadWaitingCertificates,
  toListedCertificateResponse,
  toWaitingCertificateResponse,
} from '../certificates';
import { updateActivity, addActivity, removeActivity } from './outside-activities';
import { printRecordInThread } from './pdf/printer';
import { loadVetRecord } from './record';
import { createRecordSheet } from './record-sheet';
import { toImportedCreditResponse, toOutsideActivityResponse } from './responses';

/** Drawing every certificate is the most expensive request that a vet can make. */
const downloadLimits = {
  pdf: { name: 'cpd-record-pdf', max: 10 },
  xlsx: { name: 'cpd-record-xlsx', max: 10 },
  // An app's own browser may fetch a link, and then hand it to another browser.
  byLink: { name: 'cpd-record-link', max: 40 },
};

export function recordRoutes(api: Api, platform: Platform): void {
  const { db, clock, files, settings } = platform;

  async function countDownload(
    vet: Caller,
    { name, max }: { name: string; max: number },
  ): Promise<void> {
    const rateLimit = { key: [name, String(vet.id)], max, period: 10 * MINUTE };
    await consume(db, clock.now(), [rateLimit], 'You have downloaded your record many times.');
  }

  api.handle(calls.cpdRecord, async ({ caller, query }) => {
    const record = await loadVetRecord(db, caller.id, query, clock.now());
    const waiting = await loadWaitingCertificates(db, caller.id);
    return {
      today: record.today,
      licence_expires_on: record.licence_expires_on,
      totals: record.totals,
      progress: record.progress,
      certificates: record.certificates.map((each) =>
        toListedCertificateResponse(settings.publicUrl, each),
      ),
      waiting_certificates: waiting.map(toWaitingCertificateResponse),
      imported_credits: record.imported.map(toImportedCreditResponse),
      outside_activities: record.declared.map((activity) => ({
        ...toOutsideActivityResponse(activity),
        sas_evidence: toAttachmentUrl(files.personalUrl(activity.evidence)),
      })),
    };
  });

  api.handle(calls.createCpdRecordLink, async ({ caller, query: { format, ...query } }) => {
    // Counted here, where the page can still show the refusal.
    await countDownload(caller, downloadLimits[format]);
    const call = format === 'pdf' ? calls.cpdRecordPdf : calls.cpdRecordSpreadsheet;
    return platform.downloadLinks.create(caller, call, { query });
  });

  api.handle(calls.cpdRecordSpreadsheet, async ({ caller, query, request, reply }) => {
    await countDownload(caller, request.token ? downloadLimits.xlsx : downloadLimits.byLink);
    const record = await loadVetRecord(db, caller.id, query, clock.now());
    return sendWorkbook(reply, 'cpd-record', [createRecordSheet(record, settings.publicUrl)]);
  });

  api.handle(calls.cpdRecordPdf, async ({ caller, query, request, reply }) => {
    await countDownload(caller, request.token ? downloadLimits.pdf : downloadLimits.byLink);
    const record = await loadVetRecord(db, caller.id, query, clock.now());
    reply.header('content-disposition', 'attachment; filename="cpd-record.pdf"');
    return printRecordInThread(platform, caller.id, record);
  });

  api.handle(calls.saveOutsideActivity, async ({ tx, caller, body, files: uploads }) => {
    const { activity_id: id, date, remove_evidence, ...details } = body;
    assertNotFutureDay('date', date, caller.country ?? 'India', clock.now());
    const evidence = uploads.get('evidence')?.key ?? (remove_evidence ? null : undefined);
    const input = { ...details, accountId: caller.id, doneOn: date, evidence };
    return {
      activity_id: await (id === null
        ? addActivity(tx, input)
        : updateActivity(tx, files, id, input)),
    };
  });

  api.handle(calls.deleteOutsideActivity, async ({ tx, caller, params }) => {
    await removeActivity(tx, files, caller.id, params.id);
    return { message: 'Activity deleted' };
  });
}
