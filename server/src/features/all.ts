import type { Feature } from '../platform/feature';
import { accountsFeature } from './accounts';
import { certificatesFeature } from './certificates';
import { organisationFeature } from './organisation';
import { releasesFeature } from './releases';
import { taxonomyFeature } from './taxonomy';

export const features: readonly Feature[] = [
  accountsFeature,
  certificatesFeature,
  organisationFeature,
  releasesFeature,
  taxonomyFeature,
];
