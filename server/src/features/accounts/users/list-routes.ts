import { periods } from '@vetportal/contract/lists';
import * as calls from '@vetportal/contract/management';
import { counted } from '@vetportal/contract/pluralize';
import { and } from 'drizzle-orm';
import { asOptions, fetchPage, isWithin } from '../../../platform/db/listing';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { countOf } from '../../../platform/tallies/tallies';
import { accounts } from '../tables';
import * as users from './users';

export function userListRoutes(api: Api, platform: Platform): void {
  const { db, clock, audit } = platform;

  api.handle(calls.userFilters, async () => ({
    show_user_from: asOptions(periods),
    ...(await users.countWaiting(db)),
  }));

  api.handle(calls.listUsers, async ({ query, body }) => {
    const narrowed = and(
      users.matchesUser(body.search),
      isWithin(users.dateAdded, body.show_user_from, clock.now()),
    );
    const wanted = and(users.hasStatus(body.status), narrowed);
    const total = narrowed
      ? db.$count(accounts, wanted)
      : countOf(db, users.countWith(body.status));
    const order = users.userOrder(body.sort_by, body.descending);
    const rows = db
      .select(users.userOnWire)
      .from(accounts)
      .where(wanted)
      .orderBy(...order);
    return {
      ...(await fetchPage(query.page, rows, total)),
      pending_users: await countOf(db, users.countWith('Pending')),
    };
  });

  api.handle(calls.readUser, ({ params }) => users.profileOf(platform, params.id));

  api.handle(calls.exportVets, async ({ caller }) => {
    const vets = await users.everyVet(db);
    await audit(db, caller, 'Exported vets', counted(vets.length, 'vet'));
    return vets;
  });
}
