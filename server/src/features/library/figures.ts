import type { Country } from '@vetportal/contract/countries';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import { selectTopRated } from '../../platform/tallies/tallies';
import { offeredIn } from './reading';
import { articles } from './tables';

export const hasArticle = (db: Db): Promise<boolean> => hasRow(db, articles);

export const selectTopRatedArticles = (country: Country, limit: number): SQL =>
  selectTopRated('article rating', articles, offeredIn(country), limit);
