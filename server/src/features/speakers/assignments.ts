import type { Assignment, SpeakerAccount } from '@vetportal/contract/speakers';
import { and, eq, getTableName, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import type { Email } from '../../platform/mail/email';
import type { Platform } from '../../platform/platform';
import {
  declareFunction,
  declareTrigger,
  type SqlDeclaration,
} from '../../platform/sql-declarations/declarations';
import { accounts } from '../accounts';
import { lockSpeaker, speakerOrderSql } from './accounts';
import type { AssignmentTable } from './tables';

/** The speakers of the row whose id is `contentId`. */
export function assignedSpeakersSql(
  table: AssignmentTable,
  contentId: SQLWrapper,
): SQL<SpeakerAccount[]> {
  const speakers = sql`
    select json_agg(json_build_object(
      'speaker_account_id', ${accounts.id}, 'name', ${accounts.name}, 'email', ${accounts.email}
    ) order by ${speakerOrderSql})
    from ${table} join ${accounts} on ${accounts.id} = ${table.accountId}
    where ${table.contentId} = ${contentId}`;
  return sql`coalesce((${speakers}), '[]')`;
}

export const isAssignedTo = (
  table: AssignmentTable,
  contentId: SQLWrapper,
  speakerId: number,
): SQL => sql`${contentId} in (
  select ${table.contentId} from ${table} where ${table.accountId} = ${speakerId})`;

interface AssignedContent {
  table: AssignmentTable;
  label: 'course' | 'webinar';
  id: number;
  title: string;
  /** Where a speaker opens it. */
  path: string;
}

/** Adds or removes an assignment. Lock the content's row first. */
export async function saveAssignment(
  tx: Db,
  { audit, mail, settings }: Platform,
  admin: Caller,
  content: AssignedContent,
  { speaker_account_id: accountId, assigned }: Assignment,
): Promise<{ message: string }> {
  const { table, label, id: contentId, title } = content;
  const { name, email } = await lockSpeaker(tx, accountId);
  const thisAssignment = and(eq(table.contentId, contentId), eq(table.accountId, accountId));
  const changed = await (assigned
    ? tx.insert(table).values({ contentId, accountId }).onConflictDoNothing().returning()
    : tx.delete(table).where(thisAssignment).returning());

  if (changed.length > 0) {
    const action = assigned ? `Assigned speaker to ${label}` : `Removed speaker from ${label}`;
    await audit(tx, admin, action, `${title}: ${email}`);
    if (assigned) await mail.queue(tx, createAssignmentEmail(email, content, settings.publicUrl));
  }
  return { message: `${name || email} is ${assigned ? 'now' : 'no longer'} assigned` };
}

function createAssignmentEmail(
  to: string,
  { label, title, path }: AssignedContent,
  publicUrl: string,
): Email {
  return {
    to,
    subject: `A ${label} has been assigned to you`,
    paragraphs: [
      `You are now a speaker of the ${label} "${title}".`,
      "You can edit it while it is a draft, and an admin publishes it. You can also see its totals, and reply to vets' queries about it.",
    ],
    action: { label: `Open the ${label}`, url: publicUrl + path },
  };
}

/** A trigger that removes the assignments of an account that stops being a speaker. */
export function declareAssignmentRemoval(table: AssignmentTable): SqlDeclaration[] {
  const tableName = getTableName(table);
  const name = `remove_${tableName}`;
  return [
    declareFunction(
      `${name}()`,
      `RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        IF NEW.role IS DISTINCT FROM 'speaker' THEN
          DELETE FROM ${tableName} WHERE account_id = NEW.id;
        END IF;
        RETURN NULL;
      END $$`,
    ),
    declareTrigger({ name, table: accounts, events: 'UPDATE OF role', runs: name }),
  ];
}
