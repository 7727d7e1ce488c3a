import { maxLength } from '@vetportal/contract/limits';
import { TextAreaField } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';

export function QueryTextField(): ReactNode {
  return (
    <TextAreaField
      name="query_text"
      label="Query"
      hint="You get a mail when it is answered. Other vets never see your name."
      maxLength={maxLength.query}
      autoFocus
    />
  );
}
