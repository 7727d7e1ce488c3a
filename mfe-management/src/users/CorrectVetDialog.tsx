import { occupations, phoneCodes } from '@vetportal/contract/accounts';
import { indianStates } from '@vetportal/contract/indian-states';
import { maxLength } from '@vetportal/contract/limits';
import { vetDetailsForm, type UserProfile } from '@vetportal/contract/management';
import { useLogin } from '@vetportal/module-kit';
import { Dialog } from '@vetportal/shared-ui/dialog';
import {
  FieldRow,
  Form,
  SelectField,
  SubmitOrCancel,
  TextField,
  useEditForm,
} from '@vetportal/shared-ui/form';
import { RenewalDateField } from '@vetportal/shared-ui/licence';
import type { ReactNode } from 'react';
import { useCorrectVet } from './api';
import { detailLabels, formatDetail } from './ChangesTable';
import { getDisplayName } from './UsersTable';

function toValues(profile: UserProfile) {
  const countryCode = profile.country === 'India' ? phoneCodes.India : phoneCodes.Philippines;
  return {
    full_name: profile.full_name,
    email: profile.email,
    registration_number: profile.registration_number,
    licence_expires_on: profile.licence_expires_on,
    occupation: profile.occupation,
    countryCode: countryCode as string,
    phone_number: profile.phonewithcountrycode.replace(countryCode, ''),
    dob: profile.dob,
    clinic_name: profile.clinic_name,
    clinic_address: profile.clinic_address,
    clinic_city: profile.clinic_city,
    clinic_state: profile.clinic_state,
    clinic_pincode: profile.clinic_pincode,
  };
}

const describe = (profile: UserProfile) =>
  Object.fromEntries(
    Object.entries(detailLabels).map(([field, label]) => [
      label,
      formatDetail(profile, field as keyof typeof detailLabels),
    ]),
  );

interface Props {
  profile: UserProfile;
  onClose: () => void;
}

export function CorrectVetDialog({ profile, onClose }: Props): ReactNode {
  const { adminCountries = [] } = useLogin();
  const correct = useCorrectVet();
  const form = useEditForm({
    schema: vetDetailsForm,
    saved: profile,
    toValues,
    describe,
    async onSubmit(details, { revision }) {
      await correct.mutateAsync({ body: { ...details, user_id: profile.id, revision } });
      onClose();
    },
  });
  const countryOptions = adminCountries.map((country) => ({
    value: phoneCodes[country],
    label: `${phoneCodes[country]} ${country}`,
  }));

  return (
    <Dialog title={`Correct ${getDisplayName(profile)}`} width={680} fullOnPhone onClose={onClose}>
      <Form form={form} label="Correct details">
        <TextField
          name="full_name"
          label="Name"
          hint="Certificates already issued keep their name until you reissue them."
          maxLength={maxLength.personName}
        />
        <TextField
          name="email"
          label="Email"
          type="email"
          hint="A new address ends their logins, and the old one is told."
        />
        <FieldRow>
          <TextField
            name="registration_number"
            label="Registration number"
            optional
            maxLength={maxLength.registrationNumber}
          />
          <RenewalDateField hint="The day on which their licence expires" optional />
        </FieldRow>
        <SelectField name="occupation" label="Occupation" optional options={occupations} />
        <FieldRow>
          <SelectField
            name="countryCode"
            label="Country code"
            options={countryOptions}
            onChange={({ target }) =>
              void form.setValues({
                ...form.values,
                countryCode: target.value,
                clinic_state: '',
                clinic_pincode: '',
              })
            }
          />
          <TextField name="phone_number" label="Phone number" type="tel" optional />
        </FieldRow>
        <FieldRow>
          <TextField name="dob" label="Date of birth" optional placeholder="DD/MM/YYYY" />
          <TextField
            name="clinic_name"
            label="Clinic name"
            optional
            maxLength={maxLength.clinicName}
          />
        </FieldRow>
        <FieldRow>
          <TextField
            name="clinic_address"
            label="Clinic address"
            optional
            maxLength={maxLength.address}
          />
          <TextField name="clinic_city" label="City" optional maxLength={maxLength.city} />
        </FieldRow>
        {form.values.countryCode === phoneCodes.India && (
          <FieldRow>
            <SelectField name="clinic_state" label="State" optional options={indianStates} />
            <TextField name="clinic_pincode" label="Pin code" optional inputMode="numeric" />
          </FieldRow>
        )}
        <SubmitOrCancel onCancel={onClose} disabled={!form.dirty}>
          Save
        </SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
