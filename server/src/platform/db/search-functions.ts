import { declareFunction, type SqlDeclaration } from '../sql-declarations/declarations';

const immutableText = 'RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE';

/**
 * Indexes and generated columns store the results of `fold` and `fold_all`. Changing either
 * function does not rebuild them.
 */
export const searchSql: SqlDeclaration[] = [
  // Text without case or Latin accents.
  declareFunction(
    'fold(text)',
    `${immutableText}
    RETURN lower(unaccent('unaccent'::regdictionary, $1))`,
  ),
  declareFunction(
    'fold_all(VARIADIC text[])',
    `${immutableText}
    RETURN fold(array_to_string($1, ' '))`,
  ),
  // A LIKE pattern for folded text that contains this text, in which % and _ mean themselves.
  declareFunction(
    'containing(text)',
    String.raw`${immutableText}
    RETURN '%' || replace(replace(replace(fold($1), '\', '\\'), '%', '\%'), '_', '\_') || '%'`,
  ),
];
