import { features } from './features/all';
import { searchSql } from './platform/db/search-functions';
import type { SqlDeclaration } from './platform/sql-declarations/declarations';
import { tallySql } from './platform/tallies/declarations';

/** Every SQL function and trigger that a migrated database has. */
export const sqlDeclarations: SqlDeclaration[] = [
  ...searchSql,
  ...tallySql,
  ...features.flatMap((feature) => feature.sqlDeclarations ?? []),
];
