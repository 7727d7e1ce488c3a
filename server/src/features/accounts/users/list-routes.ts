import { periods } from '@vetportal/contract/lists';
import * as calls from '@vetportal/contract/management';
import { pluralize } from '@vetportal/contract/pluralize';
import { and } from 'drizzle-orm';
import { toFilterOptions, fetchPage } from '../../../platform/db/lists';
import type { Api } from '../../../platform/http/api';
import { isInAdminCountries } from '../../../platform/http/scope';
import type { Platform } from '../../../platform/platform';
import { loadCount } from '../../../platform/tallies/tallies';
import { accounts } from '../tables';
import { loadUserScope } from './selection';
import * as users from './users';

export function userListRoutes(api: Api, platform: Platform): void {
  const { db, clock, audit } = platform;

  api.handle(
    calls.userFilters,
    async ({ caller }) => ({
      show_user_from: toFilterOptions(periods),
      ...(await users.loadReviewCounts(db, caller)),
    }),
    { scope: 'filtered' },
  );

  api.handle(
    calls.listUsers,
    async ({ query, body, caller }) => {
      const filters = users.matchesFilters(body, body.show_user_from, clock.now());
      const condition = and(
        users.hasStatus(body.status),
        isInAdminCountries(caller, accounts.country),
        filters,
      );
      const total = filters
        ? db.$count(accounts, condition)
        : loadCount(db, users.userCountSql(caller, body.status));
      const order = users.userOrderSql(body.sort_by, body.descending);
      const rows = db
        .select(users.userResponseColumns)
        .from(accounts)
        .where(condition)
        .orderBy(...order);
      return {
        ...(await fetchPage(query.page, rows, total)),
        pending_users: await loadCount(db, users.userCountSql(caller, 'Pending')),
      };
    },
    { scope: 'filtered' },
  );

  api.handle(calls.readUser, ({ params }) => users.loadUserProfile(platform, params.id), {
    scope: ({ params }) => loadUserScope(db, params.id),
  });

  api.handle(
    calls.exportVets,
    async ({ query, caller }) => {
      const filters = users.matchesFilters(query, query, clock.now());
      const vets = await users.listVets(
        db,
        and(isInAdminCountries(caller, accounts.country), filters),
      );
      const actor = { ...caller, affectedCountries: caller.adminCountries };
      await audit(db, actor, 'Exported vets', pluralize(vets.length, 'vet'));
      return vets;
    },
    { scope: 'filtered' },
  );
}
