import type { Feature } from '../../platform/feature';
import { adminRoutes } from './admin-routes';
import { loadCertificates } from './issue-certificates';
import { registerNotifyHoldersWorker } from './emails';
import { certificateRoutes } from './routes';
import { certificateSql } from './tallies';
import { toCheckedCertificateResponse } from './responses';

export { reissueForWebinar } from './admin-actions';
export { getCurrentDesign, loadCertificateDesigns, loadPrintableDesign } from './designs';
export {
  findCertificate,
  issueCertificates,
  isValidCertificate,
  loadCertificates,
  withdrawCertificates,
  type Activity,
} from './issue-certificates';
export { certificates, creditColumn, type Certificate } from './tables';
export {
  toCertificateResponse,
  toListedCertificateResponse,
  toPrintableCertificate,
} from './responses';

/** Certificates for courses and webinars, which anyone can verify. */
export const certificatesFeature: Feature = {
  start(api, platform) {
    certificateRoutes(api, platform);
    adminRoutes(api, platform);
    registerNotifyHoldersWorker(platform);
  },
  async personalData(db, accountId) {
    const accountCertificates = await loadCertificates(db, accountId);
    return {
      certificates: accountCertificates.map((each) => ({
        ...toCheckedCertificateResponse(each),
        reason: each.reason,
      })),
    };
  },
  sqlDeclarations: certificateSql,
};
