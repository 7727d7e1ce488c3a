import * as calls from '@vetportal/contract/certificates';
import { and, eq, type SQL } from 'drizzle-orm';
import { ForbiddenError, found } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { printCertificateInThread } from './printer';
import { certificates } from './tables';
import { certificateOnWire, checkedOnWire, refuseUnlessValid, certificatePath } from './wire';

export function certificateRoutes(api: Api, platform: Platform): void {
  const { db, signer, settings } = platform;
  const theOne = async (which: SQL | undefined) =>
    found(await db.select().from(certificates).where(which), 'certificate');

  api.handle(calls.checkCertificate, async ({ query }) =>
    checkedOnWire(await theOne(eq(certificates.code, query.code.toLowerCase()))),
  );

  api.handle(calls.openCertificate, async ({ caller, params }) => {
    const own = caller.audience === 'admin' ? undefined : eq(certificates.accountId, caller.id);
    return certificateOnWire(platform, await theOne(and(eq(certificates.id, params.id), own)));
  });

  api.handle(calls.certificatePdf, async ({ params, query, reply }) => {
    if (!signer.secondsLeft(certificatePath(params.id), query)) {
      throw new ForbiddenError('This link has expired. Reload the page for a new one.');
    }
    const certificate = await theOne(eq(certificates.id, params.id));
    refuseUnlessValid(certificate);
    reply.header('content-disposition', 'attachment; filename="certificate.pdf"');
    return printCertificateInThread(certificate, settings.publicUrl);
  });
}
