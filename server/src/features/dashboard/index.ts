import type { Feature } from '../../platform/feature';
import { dashboardRoutes } from './routes';
import { dashboardSql } from './tallies';

export { refreshTallies } from './vet-figures';

/** The admin's home page: figures, notifications and first steps, gathered from other features. */
export const dashboardFeature: Feature = { start: dashboardRoutes, sqlDeclarations: dashboardSql };
