import type { Feature } from '../platform/feature';
import { accountsFeature } from './accounts';
import { announcementsFeature } from './announcements';
import { auditFeature } from './audit';
import { brandingFeature } from './branding';
import { bulkMailFeature } from './bulk-mail';
import { certificatesFeature } from './certificates';
import { conversionsFeature } from './conversions';
import { coursesFeature } from './courses';
import { cpdFeature } from './cpd';
import { dashboardFeature } from './dashboard';
import { evaluationsFeature } from './evaluations';
import { failedMailFeature } from './failed-mail';
import { homeFeature } from './home';
import { importsFeature } from './imports';
import { kitFeature } from './kit';
import { learnersFeature } from './learners';
import { libraryFeature } from './library';
import { createModuleDataFeature } from './module-data';
import { offlineFeature } from './offline';
import { organisationFeature } from './organisation';
import { publicPagesFeature } from './public-pages';
import { queriesFeature } from './queries';
import { loadManifestsInUse, lockReleasesForReading, releasesFeature } from './releases';
import { reportsFeature } from './reports';
import { searchFeature } from './search';
import { speakersFeature } from './speakers';
import { taxonomyFeature } from './taxonomy';
import { webinarsFeature } from './webinars';

export const features: readonly Feature[] = [
  accountsFeature,
  announcementsFeature,
  auditFeature,
  brandingFeature,
  bulkMailFeature,
  certificatesFeature,
  conversionsFeature,
  coursesFeature,
  cpdFeature,
  dashboardFeature,
  evaluationsFeature,
  failedMailFeature,
  homeFeature,
  importsFeature,
  kitFeature,
  learnersFeature,
  libraryFeature,
  createModuleDataFeature({ loadManifestsInUse, lockReleasesForReading }),
  offlineFeature,
  organisationFeature,
  publicPagesFeature,
  queriesFeature,
  releasesFeature,
  reportsFeature,
  searchFeature,
  speakersFeature,
  taxonomyFeature,
  webinarsFeature,
];
