import type {
  CollectionDeclaration,
  DataValues,
  SettingsDeclaration,
} from '@vetportal/contract/data';
import type { Host, HostRequest } from '@vetportal/contract/host';
import { answerLocally, createLocalData, insertLocalRow } from '../data/local-data';

/** A collection with its rows, or the settings with those that an admin has changed. */
export type MockData = [CollectionDeclaration, DataValues[]?] | [SettingsDeclaration, DataValues?];

const isCollection = (entry: MockData): entry is [CollectionDeclaration, DataValues[]?] =>
  'kind' in entry[0];

/** Returns a function that answers the calls of the data hooks. The private rows are the user's. */
export function createMockData(
  entries: MockData[],
  { login, permissions }: Pick<Host, 'login' | 'permissions'>,
): (request: HostRequest) => unknown {
  const user = { ...login, permissions, id: login.account?.id };
  const local = createLocalData();
  const collections: CollectionDeclaration[] = [];
  let settings: SettingsDeclaration | undefined;
  for (const entry of entries) {
    if (isCollection(entry)) {
      const [collection, rows = []] = entry;
      collections.push(collection);
      const ownerId = collection.kind === 'private' ? user.id : undefined;
      for (const row of rows) insertLocalRow(local, collection, row, ownerId);
    } else {
      [settings, local.settings.data = {}] = entry;
    }
  }
  return ({ url, body }) => answerLocally({ settings, collections }, local, { url, body, user });
}
