import { occupations, phoneCodes } from '@vetportal/contract/accounts';
import { indianStates } from '@vetportal/contract/indian-states';
import { maxLength } from '@vetportal/contract/limits';
import { FieldRow, SelectField, TextField, useFormikContext } from '@vetportal/shared-ui/form';
import { Panel } from '@vetportal/shared-ui/page';
import { FileField } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import type { ProfileValues } from './profile-values';
import styles from './Profile.module.css';

const codeOptions = Object.entries(phoneCodes).map(([country, code]) => ({
  value: code,
  label: `${code} ${country}`,
}));

/** The inputs for the details that an imported member may lack. */
export function useDetailInputs() {
  const { setFieldValue } = useFormikContext<ProfileValues>();
  return {
    phone_number: (
      <TextField
        name="phone_number"
        label="Phone number"
        type="tel"
        autoComplete="tel-national"
        maxLength={25}
      />
    ),
    occupation: <SelectField name="occupation" label="Occupation" options={occupations} />,
    registration_number: (
      <TextField
        name="registration_number"
        label="Registration number"
        optional
        autoComplete="off"
        autoCapitalize="characters"
        maxLength={maxLength.registrationNumber}
      />
    ),
    dob: (
      <TextField
        name="dob"
        label="Date of birth"
        optional
        placeholder="DD/MM/YYYY"
        inputMode="numeric"
        autoComplete="off"
        maxLength={10}
        onChange={({ target }) => void setFieldValue('dob', insertDateSlashes(target.value))}
      />
    ),
    clinic_name: (
      <TextField
        name="clinic_name"
        label="Clinic name"
        hint="Or the name of your hospital, college or university"
        autoComplete="organization"
        maxLength={maxLength.clinicName}
      />
    ),
    clinic_address: (
      <TextField
        name="clinic_address"
        label="Address"
        autoComplete="address-line1"
        maxLength={maxLength.address}
      />
    ),
    clinic_city: (
      <TextField
        name="clinic_city"
        label="City"
        autoComplete="address-level2"
        maxLength={maxLength.city}
      />
    ),
    clinic_state: (
      <SelectField
        name="clinic_state"
        label="State"
        options={indianStates}
        autoComplete="address-level1"
      />
    ),
    clinic_pincode: (
      <TextField
        name="clinic_pincode"
        label="Pin code"
        inputMode="numeric"
        autoComplete="postal-code"
        maxLength={10}
      />
    ),
  };
}

interface Props {
  /** The signed URL of the card already stored. */
  businessCardUrl?: string | null;
  /** A field beside the date of birth that sign-up does not ask for. */
  extraField?: ReactNode;
}

export function ProfileFields({ businessCardUrl, extraField }: Props): ReactNode {
  const { values, setValues, setFieldValue } = useFormikContext<ProfileValues>();
  const inputs = useDetailInputs();
  return (
    <>
      <Panel title="Personal details">
        <TextField
          name="full_name"
          label="Full name"
          hint="As it should appear on your certificates"
          autoComplete="name"
          autoCapitalize="words"
          maxLength={maxLength.personName}
        />
        <FieldRow>
          <SelectField
            name="countryCode"
            label="Country code"
            options={codeOptions}
            autoComplete="tel-country-code"
            onChange={({ target }) =>
              void setValues((current) => ({
                ...current,
                countryCode: target.value,
                clinic_state: '',
                clinic_pincode: '',
              }))
            }
          />
          {inputs.phone_number}
        </FieldRow>
        <FieldRow>
          {inputs.occupation}
          {inputs.registration_number}
        </FieldRow>
        {extraField ? (
          <FieldRow>
            {inputs.dob}
            {extraField}
          </FieldRow>
        ) : (
          <div className={styles.half}>{inputs.dob}</div>
        )}
      </Panel>

      <Panel title={<span className={styles.workplace}>Clinic/Hospital/College/University</span>}>
        {inputs.clinic_name}
        {inputs.clinic_address}
        {inputs.clinic_city}
        {values.countryCode === phoneCodes.India && (
          <FieldRow>
            {inputs.clinic_state}
            {inputs.clinic_pincode}
          </FieldRow>
        )}
        <FileField
          name="business_card_url"
          label="Business card"
          optional
          hint="It helps an admin to approve you. No other vet can see it."
          kinds={['image']}
          existing={values.remove_business_card ? null : businessCardUrl}
          existingName="Current card"
          onRemoveExisting={() => void setFieldValue('remove_business_card', true)}
        />
      </Panel>
    </>
  );
}

// A phone's number pad has no slash, so one is added when the next part of the date begins.
function insertDateSlashes(typed: string): string {
  return typed.replace(/^(\d\d)(\d+)$/, '$1/$2').replace(/^(\d\d\/\d\d)(\d+)$/, '$1/$2');
}
