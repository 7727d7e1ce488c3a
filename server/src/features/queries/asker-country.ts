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
  // Version 0.1.0 gives a query no country, and it still serves while it is being upgraded.
  declareFunction(
    'set_query_country()',
    `RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.country := (SELECT country FROM accounts WHERE id = NEW.asker_id);
      RETURN NEW;
    END $$`,
  ),
  declareTrigger({
    name: 'set_query_country',
    table: 'queries',
    timing: 'BEFORE',
    events: 'INSERT',
    when: 'NEW.country IS NULL',
    runs: 'set_query_country',
  }),
];
