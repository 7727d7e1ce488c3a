import type { Country } from '@vetportal/contract/countries';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import type { Caller } from '../../platform/http/access';
import { overlapsAdminCountries } from '../../platform/http/scope';
import { selectTopRated } from '../../platform/tallies/tallies';
import { isOfferedIn } from './articles';
import { articles } from './tables';
import { articleTallies } from './tallies';

export const hasArticle = (db: Db, caller: Caller): Promise<boolean> =>
  hasRow(db, articles, overlapsAdminCountries(caller, articles.countries));

export const selectTopRatedArticles = (country: Country, limit: number): SQL =>
  selectTopRated(articleTallies.rating, articles, isOfferedIn(country), limit);
