import type { ResponseOf } from '@vetportal/contract/call';
import type { readFirstSteps } from '@vetportal/contract/dashboard';
import type { Db } from '../../platform/db/database';
import { hasApprovedVet } from '../accounts';
import { hasEverPublishedCourse } from '../courses';
import { hasArticle } from '../library';
import { loadOrganisation } from '../organisation';
import { hasCategory } from '../taxonomy';
import { hasPublishedWebinar } from '../webinars';

export async function loadFirstSteps(db: Db): Promise<ResponseOf<typeof readFirstSteps>> {
  return {
    organisation: (await loadOrganisation(db)).contactAddress !== '',
    category: await hasCategory(db),
    content:
      (await hasEverPublishedCourse(db)) ||
      (await hasArticle(db)) ||
      (await hasPublishedWebinar(db)),
    vet: await hasApprovedVet(db),
  };
}
