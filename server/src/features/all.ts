import type { Feature } from '../platform/feature';
import { accountsFeature } from './accounts';
import { certificatesFeature } from './certificates';
import { coursesFeature } from './courses';
import { homeFeature } from './home';
import { libraryFeature } from './library';
import { managementFeature } from './management';
import { organisationFeature } from './organisation';
import { queriesFeature } from './queries';
import { releasesFeature } from './releases';
import { taxonomyFeature } from './taxonomy';
import { webinarsFeature } from './webinars';

export const features: readonly Feature[] = [
  accountsFeature,
  certificatesFeature,
  coursesFeature,
  homeFeature,
  libraryFeature,
  managementFeature,
  organisationFeature,
  queriesFeature,
  releasesFeature,
  taxonomyFeature,
  webinarsFeature,
];
