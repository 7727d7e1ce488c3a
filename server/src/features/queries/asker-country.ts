import { declareFunction, declareTrigger } from '../../platform/sql-declarations/declarations';
import { accounts } from '../accounts';

/** A vet's queries move with them to another country, and so to its admins. */
export const askerCountrySql = [
  declareFunction(
    'move_queries_with_asker()',
    `RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      UPDATE queries SET country = NEW.country
      WHERE asker_id = NEW.id AND country IS DISTINCT FROM NEW.country;
      RETURN NULL;
    END $$`,
  ),
  declareTrigger({
    name: 'move_queries_with_asker',
    table: accounts,
    events: 'UPDATE OF country',
    runs: 'move_queries_with_asker',
  }),
];
