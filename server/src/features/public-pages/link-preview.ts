import type { PublicItem } from '@vetportal/contract/public-pages';

type Content = Omit<PublicItem, 'summary' | 'structured_data'>;

/** Who publishes the content. */
export interface Publisher {
  name: string;
  url: string;
}

const maxSummaryLength = 200;

/** Cuts between words where it can. */
export function summarise(description: string): string {
  const characters = Array.from(description.replace(/\s+/g, ' ').trim());
  if (characters.length <= maxSummaryLength) return characters.join('');
  return `${characters
    .slice(0, maxSummaryLength - 1)
    .join('')
    .replace(/ \S*$/, '')}…`;
}

export const toSchemaOrganisation = (publisher: Publisher): object => ({
  '@type': 'Organization',
  ...publisher,
});

export const toSchemaPeople = ({ people }: Content): object[] =>
  people.map(({ name }) => ({ '@type': 'Person', name }));

/** An ISO 8601 duration, to the minute. */
export const toSchemaDuration = (seconds: number): string => `PT${Math.ceil(seconds / 60)}M`;

/** Adds what chat apps and search engines show. `schema` has the properties of its schema.org type. */
export function withLinkPreview<Item extends Content>(
  item: Item,
  publisher: Publisher,
  schema: { '@type': string } & Record<string, unknown>,
): Item & PublicItem {
  const structuredData = {
    '@context': 'https://schema.org',
    ...schema,
    name: item.title,
    description: item.description,
    url: publisher.url + item.path,
    image: item.picture ? publisher.url + item.picture : undefined,
  };
  return {
    ...item,
    summary: summarise(item.description),
    structured_data: JSON.stringify(structuredData),
  };
}
