import type { Feature } from '../../platform/feature';
import { dashboardRoutes } from './routes';
import { dashboardSql } from './tallies';

/** The admin's home: figures, notifications and first steps, made of what other features offer. */
export const dashboardFeature: Feature = { start: dashboardRoutes, sqlDeclarations: dashboardSql };
