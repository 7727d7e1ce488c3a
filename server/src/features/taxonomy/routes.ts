import * as calls from '@vetportal/contract/categories';
import { and, eq } from 'drizzle-orm';
import { fetchPage, isWithin, matchesSearch } from '../../platform/db/listing';
import { only } from '../../platform/db/rows';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { found } from '../../platform/refusal';
import { byName, categoryOnWire, refusingDuplicates, removeCategory } from './categories';
import { categories } from './tables';

export function categoryRoutes(api: Api, { db, clock, audit }: Platform): void {
  api.handle(calls.listCategories, ({ query, body }) => {
    const wanted = and(
      matchesSearch(body.search, categories.name),
      isWithin(categories.createdAt, body.show_user_from, clock.now()),
    );
    const rows = db.select(categoryOnWire).from(categories).where(wanted).orderBy(byName);
    return fetchPage(query.page, rows, db.$count(categories, wanted));
  });

  api.handle(calls.createCategory, async ({ body }) => {
    const insert = db
      .insert(categories)
      .values({ name: body.category_name, createdAt: clock.now() })
      .returning(categoryOnWire);
    return only(await refusingDuplicates('category_name', insert));
  });

  api.handle(calls.renameCategory, async ({ body }) => {
    const update = db
      .update(categories)
      .set({ name: body.updated_category })
      .where(eq(categories.id, body.category_id))
      .returning(categoryOnWire);
    return found(await refusingDuplicates('updated_category', update), 'category');
  });

  api.handle(calls.deleteCategory, ({ params, caller }) =>
    db.transaction(async (tx) => {
      await audit(tx, caller, 'Deleted category', await removeCategory(tx, params.id));
      return { message: 'Category successfully deleted' };
    }),
  );
}
