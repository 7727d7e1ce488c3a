import type { Feature } from '../../platform/feature';
import { failedMailRoutes } from './routes';

/** Mail that could not be delivered, for an admin to send again or discard. */
export const failedMailFeature: Feature = { start: failedMailRoutes };
