import type { Feature } from '../platform/feature';
import { accountsFeature } from './accounts';
import { auditFeature } from './audit';
import { bulkMailFeature } from './bulk-mail';
import { certificatesFeature } from './certificates';
import { coursesFeature } from './courses';
import { cpdFeature } from './cpd';
import { dashboardFeature } from './dashboard';
import { failedMailFeature } from './failed-mail';
import { homeFeature } from './home';
import { importsFeature } from './imports';
import { libraryFeature } from './library';
import { organisationFeature } from './organisation';
import { queriesFeature } from './queries';
import { releasesFeature } from './releases';
import { speakersFeature } from './speakers';
import { taxonomyFeature } from './taxonomy';
import { webinarsFeature } from './webinars';

export const features: readonly Feature[] = [
  accountsFeature,
  auditFeature,
  bulkMailFeature,
  certificatesFeature,
  coursesFeature,
  cpdFeature,
  dashboardFeature,
  failedMailFeature,
  homeFeature,
  importsFeature,
  libraryFeature,
  organisationFeature,
  queriesFeature,
  releasesFeature,
  speakersFeature,
  taxonomyFeature,
  webinarsFeature,
];
