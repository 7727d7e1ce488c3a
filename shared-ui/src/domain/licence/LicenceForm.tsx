import { readProfile, type Profile } from '@vetportal/contract/accounts';
import { saveLicence } from '@vetportal/contract/licence';
import { maxLength } from '@vetportal/contract/limits';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import type { StringSchema } from 'yup';
import { withServerMessage } from '../../primitives/action';
import { Form, SubmitButton, SubmitOrCancel, TextField, useEditForm } from '../../primitives/form';
import { formatDay } from '../../primitives/format';
import { Answered } from '../../primitives/page';
import { RenewalDateField } from './RenewalDateField';

const labels = { registration_number: 'Registration number', licence_expires_on: 'Renewal date' };

interface Props {
  /** The fields that may not stay empty. By default, the date. */
  required?: readonly (keyof typeof labels)[];
  onSaved?: () => void;
  /** Adds a Cancel button. */
  onCancel?: () => void;
}

/** Asks a vet for their renewal date, and for their registration number if they have none. */
export function LicenceForm(props: Props): ReactNode {
  const query = useAnswer(readProfile);
  return (
    <Answered query={query}>{(profile) => <LicenceEditor {...props} profile={profile} />}</Answered>
  );
}

function LicenceEditor(props: Props & { profile: Profile }): ReactNode {
  const { profile, required = ['licence_expires_on'], onSaved, onCancel } = props;
  const save = useAction(saveLicence, withServerMessage);
  const requiredFields = required.map((name) => {
    const field = saveLicence.body.fields[name] as StringSchema;
    return [name, field.required(`${labels[name]} is required`)] as const;
  });
  const form = useEditForm({
    schema: saveLicence.body.shape(Object.fromEntries(requiredFields)),
    saved: profile,
    sharesRevision: true,
    toValues: ({ registration_number, licence_expires_on }) => ({
      registration_number,
      licence_expires_on,
    }),
    describe: ({ registration_number, licence_expires_on: day }) => ({
      [labels.registration_number]: registration_number,
      [labels.licence_expires_on]: day && formatDay(day),
    }),
    async onSubmit(_, { values, revision }) {
      await save.mutateAsync({ body: { ...values, revision } });
      onSaved?.();
    },
  });

  return (
    // The notice of others' changes is worded for admins. The conflict's own message is enough.
    <Form form={{ ...form, changesByOthers: undefined }} label="Your licence">
      {!profile.registration_number && (
        <TextField
          name="registration_number"
          label={labels.registration_number}
          hint="It goes on your certificates. Check it: a later change needs an admin."
          optional={!required.includes('registration_number')}
          autoComplete="off"
          autoCapitalize="characters"
          maxLength={maxLength.registrationNumber}
        />
      )}
      <RenewalDateField optional={!required.includes('licence_expires_on')} />
      {onCancel ? (
        <SubmitOrCancel onCancel={onCancel}>Save</SubmitOrCancel>
      ) : (
        <div>
          <SubmitButton>Save</SubmitButton>
        </div>
      )}
    </Form>
  );
}
