import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { fieldRefusal } from '../../platform/refusal';
import { choices, type ChoiceList } from './tables';

export async function choicesOf(db: Db, list: ChoiceList): Promise<string[]> {
  const rows = await db
    .select()
    .from(choices)
    .where(eq(choices.list, list))
    .orderBy(choices.position);
  return rows.map((row) => row.value);
}

/**
 * The list's own spelling of what a form chose in `field`. A row that is being edited may keep
 * its `current` value although that has left the list.
 */
export async function choiceNamed(
  db: Db,
  list: ChoiceList,
  { value, field, current }: { value: string; field: string; current?: string },
): Promise<string> {
  const offered = [current, ...(await choicesOf(db, list))];
  const choice = offered.find((each) => each?.toLowerCase() === value.toLowerCase());
  if (!choice) throw fieldRefusal(field, `There is no ${list} "${value}"`);
  return choice;
}
