import { maxLength } from '@vetportal/contract/limits';
import { maxSpeakers } from '@vetportal/contract/webinars-form';
import { FieldRow, TextField } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { EntryListField } from './EntryListField';
import { createSpeaker } from './values';

export function SpeakerFields(): ReactNode {
  return (
    <EntryListField
      name="speaker"
      noun="Speaker"
      max={maxSpeakers}
      idField="speaker_id"
      create={createSpeaker}
    >
      {(path) => (
        <FieldRow>
          <TextField
            name={`${path}.speaker_name`}
            label="Speaker name"
            maxLength={maxLength.personName}
            hint={path === 'speaker[0]' && 'Named on the certificate'}
          />
          <TextField
            name={`${path}.speaker_description`}
            label="Speaker description"
            maxLength={maxLength.personDescription}
            counter
            optional
          />
        </FieldRow>
      )}
    </EntryListField>
  );
}
