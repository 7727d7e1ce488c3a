import { declareFunction, declareTrigger } from '../../platform/sql-declarations/declarations';
import { accounts } from '../accounts';

/** An admin's replies keep their name when their account is removed. */
export const replyAuthorSql = [
  declareFunction(
    'keep_reply_author_name()',
    `RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      UPDATE query_replies SET former_author_name = OLD.name WHERE author_id = OLD.id AND by_admin;
      RETURN OLD;
    END $$`,
  ),
  declareTrigger({
    name: 'keep_reply_author_name',
    table: accounts,
    timing: 'BEFORE',
    events: 'DELETE',
    runs: 'keep_reply_author_name',
  }),
];

/** An admin may have typed their e-mail address as their name, and vets must not get it. */
export const toAuthorName = (name: string | null): string =>
  name === null || name.includes('@') ? '' : name;
