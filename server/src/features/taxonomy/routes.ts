import * as calls from '@vetportal/contract/categories';
import { addChoice, listChoices, removeChoice } from '@vetportal/contract/choices';
import { countries } from '@vetportal/contract/countries';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import { fetchPage, isWithin, matchesSearch } from '../../platform/db/lists';
import { expectOne, withDuplicateError } from '../../platform/db/rows';
import type { Api } from '../../platform/http/api';
import type { Ownership } from '../../platform/http/scope';
import type { Platform } from '../../platform/platform';
import {
  foldedNameSql,
  editableCategoryColumns,
  lockCategory,
  nameTakenMessage,
  requireFreeName,
  removeCategory,
} from './categories';
import { addToChoiceList, loadChoiceLists, removeFromChoiceList } from './choices';
import { categories } from './tables';

/** Every country shares the categories, so changing one takes an admin of them all. */
async function loadCategoryScope(db: Db, id: number): Promise<Ownership[]> {
  return (await hasRow(db, categories, eq(categories.id, id))) ? [{ countries }] : [];
}

export function categoryRoutes(api: Api, { db, clock, audit }: Platform): void {
  api.handle(
    calls.listCategories,
    ({ query, body }) => {
      const condition = and(
        matchesSearch(body.search, categories.name),
        isWithin(categories.createdAt, body.show_user_from, clock.now()),
      );
      const rows = db
        .select(editableCategoryColumns)
        .from(categories)
        .where(condition)
        .orderBy(foldedNameSql);
      return fetchPage(query.page, rows, db.$count(categories, condition));
    },
    { scope: 'portal' },
  );

  api.handle(
    calls.createCategory,
    async ({ tx, body, caller }) => {
      await requireFreeName(tx, body.category_name, 'category_name');
      const insert = tx
        .insert(categories)
        .values({ name: body.category_name, createdAt: clock.now() })
        .returning(editableCategoryColumns);
      const category = expectOne(
        await withDuplicateError(insert, 'category_name', nameTakenMessage),
      );
      const actor = { ...caller, affectedCountries: caller.adminCountries };
      await audit(tx, actor, 'Created category', category.category_name);
      return category;
    },
    { scope: 'portal' },
  );

  api.handle(
    calls.renameCategory,
    async ({ tx, body, caller }) => {
      const { id, name, revision } = await lockCategory(tx, body.category_id, body.revision);
      await requireFreeName(tx, body.updated_category, 'updated_category', id);
      const update = tx
        .update(categories)
        .set({ name: body.updated_category, revision: revision + 1 })
        .where(eq(categories.id, id))
        .returning(editableCategoryColumns);
      const category = expectOne(
        await withDuplicateError(update, 'updated_category', nameTakenMessage),
      );
      await audit(tx, caller, 'Renamed category', `${name} to ${category.category_name}`);
      return category;
    },
    { scope: ({ body }, tx) => loadCategoryScope(tx, body.category_id) },
  );

  api.handle(
    calls.deleteCategory,
    async ({ tx, params, query, caller }) => {
      await audit(
        tx,
        caller,
        'Deleted category',
        await removeCategory(tx, params.id, query.revision),
      );
      return { message: 'Category successfully deleted' };
    },
    { scope: ({ params }, tx) => loadCategoryScope(tx, params.id) },
  );
}

export function choiceRoutes(api: Api, { db, audit }: Platform): void {
  api.handle(listChoices, () => loadChoiceLists(db), { scope: 'portal' });

  api.handle(
    addChoice,
    async ({ tx, body: { list, value }, caller }) => {
      await addToChoiceList(tx, list, value);
      await audit(tx, caller, `Added ${list}`, value);
      return loadChoiceLists(tx);
    },
    { scope: 'portal' },
  );

  api.handle(
    removeChoice,
    async ({ tx, body: { list, value }, caller }) => {
      await removeFromChoiceList(tx, list, value);
      await audit(tx, caller, `Removed ${list}`, value);
      return loadChoiceLists(tx);
    },
    { scope: 'portal' },
  );
}
