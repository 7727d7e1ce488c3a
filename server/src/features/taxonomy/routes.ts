import * as calls from '@vetportal/contract/categories';
import { addChoice, listChoices, removeChoice } from '@vetportal/contract/choices';
import { and, eq } from 'drizzle-orm';
import { fetchPage, isWithin, matchesSearch } from '../../platform/db/listing';
import { only, refusingDuplicates } from '../../platform/db/rows';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { byName, editableCategoryColumns, lockCategory, removeCategory } from './categories';
import { addToList, everyList, removeFromList } from './choices';
import { categories } from './tables';

const nameTaken = 'Category already exists';

export function categoryRoutes(api: Api, { db, clock, audit }: Platform): void {
  api.handle(calls.listCategories, ({ query, body }) => {
    const wanted = and(
      matchesSearch(body.search, categories.name),
      isWithin(categories.createdAt, body.show_user_from, clock.now()),
    );
    const rows = db.select(editableCategoryColumns).from(categories).where(wanted).orderBy(byName);
    return fetchPage(query.page, rows, db.$count(categories, wanted));
  });

  api.handle(calls.createCategory, async ({ tx, body, caller }) => {
    const insert = tx
      .insert(categories)
      .values({ name: body.category_name, createdAt: clock.now() })
      .returning(editableCategoryColumns);
    const category = only(await refusingDuplicates(insert, 'category_name', nameTaken));
    await audit(tx, caller, 'Created category', category.category_name);
    return category;
  });

  api.handle(calls.renameCategory, async ({ tx, body, caller }) => {
    const { id, name, revision } = await lockCategory(tx, body.category_id, body.revision);
    const update = tx
      .update(categories)
      .set({ name: body.updated_category, revision: revision + 1 })
      .where(eq(categories.id, id))
      .returning(editableCategoryColumns);
    const category = only(await refusingDuplicates(update, 'updated_category', nameTaken));
    await audit(tx, caller, 'Renamed category', `${name} to ${category.category_name}`);
    return category;
  });

  api.handle(calls.deleteCategory, async ({ tx, params, query, caller }) => {
    await audit(
      tx,
      caller,
      'Deleted category',
      await removeCategory(tx, params.id, query.revision),
    );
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
