import type { Feature } from '../../platform/feature';
import { auditRoutes } from './routes';
import { auditSql } from './tallies';

/** The admin's view of the audit log, to which every feature writes through `platform.audit`. */
export const auditFeature: Feature = { start: auditRoutes, sqlDeclarations: auditSql };
