import type { PassageParts } from '@vetportal/contract/search';
import type { ReactNode } from 'react';

/** A search excerpt, with its matching words marked. */
export function PassageText({ parts }: { parts: PassageParts }): ReactNode {
  return parts.map(({ text, match }, index) => (match ? <mark key={index}>{text}</mark> : text));
}
