import { MINUTE } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { adminRoutes } from './admin-routes';
import { loadCertificates } from './certificate-rows';
import { registerNotifyHoldersWorker } from './emails';
import { releaseAllReady, releaseCertificates } from './release-certificates';
import { toCertificateDetails, toWaitingCertificateResponse } from './responses';
import { certificateRoutes } from './routes';
import { settingsRoutes } from './settings-routes';
import { certificateSql } from './tallies';
import { loadWaitingCertificates } from './waiting-certificates';
import { askForMissingDetails } from './waiting-emails';

export { reissueForWebinar } from './admin-actions';
export { getCurrentDesign, loadCertificateDesigns, loadPrintableDesign } from './designs';
export {
  findCertificate,
  isValidCertificate,
  isValidForActivity,
  loadCertificates,
  lockHolders,
  type ActivityKey,
} from './certificate-rows';
export { correctCreditIfUnissued, describeCreditChange } from './corrections';
export { issueCertificates, withdrawCertificates, type Activity } from './issue-certificates';
export { loadCertificateOutlook } from './outlook';
export { loadWaitingOwnership } from './ownership';
export { releaseAfterEvaluation, waiveEvaluation } from './release-certificates';
export { loadCertificateSettings } from './settings';
export { certificates, creditColumn, waitingCertificates, type Certificate } from './tables';
export { completionTally } from './tallies';
export { assertNotWaiting, loadWaitingCertificates, waitsForSql } from './waiting-certificates';
export {
  toCertificateResponse,
  toListedCertificateResponse,
  toPrintableCertificate,
  toWaitingCertificateResponse,
} from './responses';

/** Certificates for courses and webinars, which anyone can verify. */
export const certificatesFeature: Feature = {
  start(api, platform) {
    certificateRoutes(api, platform);
    adminRoutes(api, platform);
    settingsRoutes(api, platform);
    registerNotifyHoldersWorker(platform);
    platform.jobs.every(MINUTE, 'waiting-certificates', async () => {
      await releaseAllReady(platform);
      await askForMissingDetails(platform);
    });
  },
  onLicenceChanged: (tx, { clock }, accountIds) => releaseCertificates(tx, accountIds, clock.now()),
  async personalData(db, accountId) {
    const waiting = await loadWaitingCertificates(db, accountId);
    return {
      certificates: (await loadCertificates(db, accountId)).map(toCertificateDetails),
      waiting_certificates: waiting.map(toWaitingCertificateResponse),
    };
  },
  sqlDeclarations: certificateSql,
};
