import type { Feature } from '../platform/feature';
import { accountsFeature } from './accounts';
import { certificatesFeature } from './certificates';
import { coursesFeature } from './courses';
import { organisationFeature } from './organisation';
import { releasesFeature } from './releases';
import { taxonomyFeature } from './taxonomy';

export const features: readonly Feature[] = [
  accountsFeature,
  certificatesFeature,
  coursesFeature,
  organisationFeature,
  releasesFeature,
  taxonomyFeature,
];
