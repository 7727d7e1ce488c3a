import { maxLength } from '@vetportal/contract/limits';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { maxTeasers } from '@vetportal/contract/webinars-form';
import { getTeaserDayRange } from '@vetportal/contract/webinars-schedule';
import { FieldRow, TextField, useFormikContext } from '@vetportal/shared-ui/form';
import { FileField } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import { EntryListField } from './EntryListField';
import { useCopiedTeaserDates } from './use-copied-teaser-dates';
import { findSavedTeaser, createTeaser, type WebinarValues } from './values';

export function TeaserFields({ saved, now }: { saved?: AdminWebinar; now: Date }): ReactNode {
  const { first, last } = getTeaserDayRange(
    useFormikContext<WebinarValues>().values.webinar_date,
    now,
  );
  useCopiedTeaserDates(saved, now);
  return (
    <EntryListField
      name="teaser"
      noun="Teaser"
      max={maxTeasers}
      idField="teaser_id"
      create={createTeaser}
    >
      {(path, teaser) => (
        <>
          <FieldRow>
            <TextField
              name={`${path}.teaser_description`}
              label="Teaser description"
              maxLength={maxLength.teaser}
              counter
            />
            <TextField
              name={`${path}.teaser_release_date`}
              label="Release date"
              type="date"
              min={first}
              max={last}
              hint="Vets see it from this day"
            />
          </FieldRow>
          <FileField
            name={`${path}.media`}
            label="Teaser image"
            kinds={['image']}
            existing={findSavedTeaser(saved, teaser)?.sas_teaser_path}
            compact
          />
        </>
      )}
    </EntryListField>
  );
}
