import type { Feature } from '../../platform/feature';
import { adminRoutes } from './admin-routes';
import { loadCertificates } from './issuing';
import { writeToHolders } from './letters';
import { certificateRoutes } from './routes';
import { certificateSql } from './tallies';
import { checkedOnWire } from './wire';

export { reissueForWebinar } from './admin-actions';
export {
  findCertificate,
  issueCertificates,
  isValidCertificate,
  loadCertificates,
  withdrawCertificates,
  type Activity,
} from './issuing';
export { certificates, creditColumn, type Certificate } from './tables';
export { certificateOnWire, listedOnWire, toPrintable } from './wire';

/** Certificates for courses and webinars, which anyone can verify. */
export const certificatesFeature: Feature = {
  start(api, platform) {
    certificateRoutes(api, platform);
    adminRoutes(api, platform);
    writeToHolders(platform);
  },
  async personalData(db, accountId) {
    const held = await loadCertificates(db, accountId);
    return { certificates: held.map((each) => ({ ...checkedOnWire(each), reason: each.reason })) };
  },
  sqlDeclarations: certificateSql,
};
