import type { Feature } from '../../platform/feature';
import { embedFile } from '../../platform/files/embedded-files';
import { adminRoutes } from './admin-routes';
import { writeToHolders } from './letters';
import { entriesOf } from './record';
import { recordRoutes } from './record-routes';
import { certificateRoutes } from './routes';
import { targetRoutes } from './target-routes';
import { checkedOnWire, declaredOnWire } from './wire';

export { reissueForWebinar } from './admin-routes';
export { findCertificate, issueCertificates, withdrawCertificates, type Activity } from './issuing';
export { certificates, creditColumn, type Certificate } from './tables';
export { certificateOnWire } from './wire';

/** Certificates that anyone can check, and each vet's CPD record. */
export const certificatesFeature: Feature = {
  start(api, platform) {
    certificateRoutes(api, platform);
    adminRoutes(api, platform);
    recordRoutes(api, platform);
    targetRoutes(api, platform);
    writeToHolders(platform);
  },
  async personalData(db, accountId) {
    const { certificates, declared } = await entriesOf(db, accountId);
    return {
      certificates: certificates.map((each) => ({ ...checkedOnWire(each), reason: each.reason })),
      outside_activities: declared.map((activity) => ({
        ...declaredOnWire(activity),
        evidence: embedFile(activity.evidence),
      })),
    };
  },
};
