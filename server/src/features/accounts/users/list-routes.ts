import { periods } from '@vetportal/contract/lists';
import * as calls from '@vetportal/contract/management';
import { pluralize } from '@vetportal/contract/pluralize';
import { and } from 'drizzle-orm';
import { toFilterOptions, fetchPage, isWithin } from '../../../platform/db/lists';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { loadCount } from '../../../platform/tallies/tallies';
import { accounts } from '../tables';
import * as users from './users';

export function userListRoutes(api: Api, platform: Platform): void {
  const { db, clock, audit } = platform;

  api.handle(calls.userFilters, async () => ({
    show_user_from: toFilterOptions(periods),
    ...(await users.loadReviewCounts(db)),
  }));

  api.handle(calls.listUsers, async ({ query, body }) => {
    const searchFilter = and(
      users.matchesUser(body.search),
      isWithin(users.dateAddedSql, body.show_user_from, clock.now()),
    );
    const condition = and(users.hasStatus(body.status), searchFilter);
    const total = searchFilter
      ? db.$count(accounts, condition)
      : loadCount(db, users.userCountSql(body.status));
    const order = users.userOrderSql(body.sort_by, body.descending);
    const rows = db
      .select(users.userResponseColumns)
      .from(accounts)
      .where(condition)
      .orderBy(...order);
    return {
      ...(await fetchPage(query.page, rows, total)),
      pending_users: await loadCount(db, users.userCountSql('Pending')),
    };
  });

  api.handle(calls.readUser, ({ params }) => users.loadUserProfile(platform, params.id));

  api.handle(calls.exportVets, async ({ caller }) => {
    const vets = await users.listAllVets(db);
    await audit(db, caller, 'Exported vets', pluralize(vets.length, 'vet'));
    return vets;
  });
}
