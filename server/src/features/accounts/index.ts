import type { Feature } from '../../platform/feature';
import { accountRoutes } from './routes';

export { identify, startLogin } from './logins';
export { accounts, ownerId } from './tables';

export const accountsFeature: Feature = { start: accountRoutes };
