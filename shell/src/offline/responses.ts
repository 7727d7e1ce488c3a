import type { EncodedCall } from '@vetportal/contract/host';
import type { DBSchema } from 'idb';
import { getCacheKey } from '../api/read-ahead';
import { openAccountDatabase } from './account-database';

interface ResponsesSchema extends DBSchema {
  responses: { key: string; value: { body: unknown; keptAt: number }; indexes: { keptAt: number } };
}

/** Besides those of saved items. */
const maxResponses = 300;

const open = (accountId: number) =>
  openAccountDatabase<ResponsesSchema>(accountId, {
    name: 'responses',
    version: 1,
    upgrade(database) {
      database.createObjectStore('responses').createIndex('keptAt', 'keptAt');
    },
  });

export const toResponseKey = (call: EncodedCall): string => getCacheKey(call, null);

export async function keepResponse(
  accountId: number,
  call: EncodedCall,
  body: unknown,
): Promise<void> {
  await (await open(accountId)).put('responses', { body, keptAt: Date.now() }, toResponseKey(call));
}

export async function findResponse(
  accountId: number,
  call: EncodedCall,
): Promise<{ body: unknown } | undefined> {
  return (await open(accountId)).get('responses', toResponseKey(call));
}

export async function forgetResponse(accountId: number, call: EncodedCall): Promise<void> {
  await (await open(accountId)).delete('responses', toResponseKey(call));
}

/** Deletes the oldest responses, other than those to `needed`. */
export async function trimResponses(accountId: number, needed: EncodedCall[]): Promise<void> {
  const database = await open(accountId);
  const neededKeys = new Set(needed.map(toResponseKey));
  const keys = (await database.getAllKeysFromIndex('responses', 'keptAt')).filter(
    (key) => !neededKeys.has(key),
  );
  for (const key of keys.slice(0, -maxResponses)) await database.delete('responses', key);
}
