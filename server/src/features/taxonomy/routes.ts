import * as calls from '@vetportal/contract/categories';
import { addChoice, listChoices, removeChoice } from '@vetportal/contract/choices';
import { and, eq } from 'drizzle-orm';
import { fetchPage, isWithin, matchesSearch } from '../../platform/db/listing';
import { only, refusingDuplicates } from '../../platform/db/rows';
import { found } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { byName, categoryOnWire, removeCategory } from './categories';
import { addToList, everyList, removeFromList } from './choices';
import { categories } from './tables';

const nameTaken = 'Category already exists';

export function categoryRoutes(api: Api, { db, clock, audit }: Platform): void {
  api.handle(calls.listCategories, ({ query, body }) => {
    const wanted = and(
      matchesSearch(body.search, categories.name),
      isWithin(categories.createdAt, body.show_user_from, clock.now()),
    );
    const rows = db.select(categoryOnWire).from(categories).where(wanted).orderBy(byName);
    return fetchPage(query.page, rows, db.$count(categories, wanted));
  });

  api.handle(calls.createCategory, async ({ tx, body, caller }) => {
    const insert = tx
      .insert(categories)
      .values({ name: body.category_name, createdAt: clock.now() })
      .returning(categoryOnWire);
    const category = only(await refusingDuplicates(insert, 'category_name', nameTaken));
    await audit(tx, caller, 'Created category', category.category_name);
    return category;
  });

  api.handle(calls.renameCategory, async ({ tx, body, caller }) => {
    const thisCategory = eq(categories.id, body.category_id);
    const { name } = found(
      await tx.select().from(categories).where(thisCategory).for('update'),
      'category',
    );
    const update = tx
      .update(categories)
      .set({ name: body.updated_category })
      .where(thisCategory)
      .returning(categoryOnWire);
    const category = only(await refusingDuplicates(update, 'updated_category', nameTaken));
    await audit(tx, caller, 'Renamed category', `${name} to ${category.category_name}`);
    return category;
  });

  api.handle(calls.deleteCategory, async ({ tx, params, caller }) => {
    await audit(tx, caller, 'Deleted category', await removeCategory(tx, params.id));
    return { message: 'Category successfully deleted' };
  });
}

export function choiceRoutes(api: Api, { db, audit }: Platform): void {
  api.handle(listChoices, () => everyList(db));

  api.handle(addChoice, async ({ tx, body: { list, value }, caller }) => {
    await addToList(tx, list, value);
    await audit(tx, caller, `Added ${list}`, value);
    return everyList(tx);
  });

  api.handle(removeChoice, async ({ tx, body: { list, value }, caller }) => {
    await removeFromList(tx, list, value);
    await audit(tx, caller, `Removed ${list}`, value);
    return everyList(tx);
  });
}
