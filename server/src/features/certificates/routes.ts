import { sampleCertificate } from '@vetportal/contract/branding';
import * as calls from '@vetportal/contract/certificates';
import { and, eq, type SQL } from 'drizzle-orm';
import { ForbiddenError, firstOrNotFound } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { loadCertificateOwnership } from './ownership';
import { printCertificateInThread, printSamplesInThread } from './printer';
import { certificates } from './tables';
import {
  toCertificateResponse,
  toCheckedCertificateResponse,
  assertValidCertificate,
  getCertificatePath,
} from './responses';

export function certificateRoutes(api: Api, platform: Platform): void {
  const { db, signer } = platform;
  const requireCertificate = async (condition: SQL | undefined) =>
    firstOrNotFound(await db.select().from(certificates).where(condition), 'certificate');

  api.handle(calls.checkCertificate, async ({ query }) =>
    toCheckedCertificateResponse(
      await requireCertificate(eq(certificates.code, query.code.toLowerCase())),
    ),
  );

  api.handle(
    calls.openCertificate,
    async ({ caller, params }) => {
      const isOwn = caller.audience === 'admin' ? undefined : eq(certificates.accountId, caller.id);
      return toCertificateResponse(
        platform,
        await requireCertificate(and(eq(certificates.id, params.id), isOwn)),
      );
    },
    { scope: ({ params }, tx) => loadCertificateOwnership(tx, params.id) },
  );

  api.handle(calls.certificatePdf, async ({ params, query, reply }) => {
    if (!signer.secondsLeft(getCertificatePath(params.id), query)) {
      throw new ForbiddenError('This link has expired. Reload the page for a new one.');
    }
    const certificate = await requireCertificate(eq(certificates.id, params.id));
    assertValidCertificate(certificate);
    reply.header('content-disposition', 'attachment; filename="certificate.pdf"');
    return printCertificateInThread(platform, certificate);
  });

  api.handle(sampleCertificate, ({ caller }) => printSamplesInThread(platform, caller.id), {
    scope: 'portal',
  });
}
