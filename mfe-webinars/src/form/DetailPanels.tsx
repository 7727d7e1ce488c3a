import type { ResponseOf } from '@vetportal/contract/call';
import { maxLength } from '@vetportal/contract/limits';
import { adminWebinarMenus, type AdminWebinar } from '@vetportal/contract/webinars-admin';
import { CategoryField } from '@vetportal/shared-ui/category';
import { CreditFields } from '@vetportal/shared-ui/certificate';
import { CountryField } from '@vetportal/shared-ui/content-access';
import {
  CheckboxField,
  FieldRow,
  SelectField,
  TextAreaField,
  TextField,
  useFormikContext,
} from '@vetportal/shared-ui/form';
import { Panel } from '@vetportal/shared-ui/page';
import { FileField } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import { RuleFields } from '../attendance/RuleFields';
import { ScheduleFields, TitleAndLinkFields } from './ScheduleFields';
import { SpeakerFields } from './SpeakerFields';
import type { WebinarValues } from './values';
import styles from './WebinarForm.module.css';

export interface WebinarFormProps {
  saved?: AdminWebinar;
  menus: ResponseOf<typeof adminWebinarMenus>;
  now: Date;
}

const getOptionValues = (options: { value: string }[]) => options.map(({ value }) => value);

/** Every section of the form except the teasers. */
export function DetailPanels(props: WebinarFormProps & { locked: boolean }): ReactNode {
  const { saved, menus, now, locked } = props;
  return (
    <fieldset className={styles.sections} disabled={locked}>
      <Panel title="Basic details">
        <TitleAndLinkFields />
        <TextAreaField
          name="webinar_description"
          label="Description"
          rows={3}
          maxLength={maxLength.description}
        />
        <FieldRow>
          <CategoryField
            name="webinar_category"
            categories={menus.category}
            listCall={adminWebinarMenus}
          />
          <SelectField
            name="webinar_species"
            label="Species"
            options={getOptionValues(menus.species)}
          />
          <SelectField
            name="webinar_language"
            label="Language"
            options={getOptionValues(menus.language)}
          />
        </FieldRow>
        <FieldRow>
          <CountryField name="webinar_country" />
          <TextField
            name="veterinary_association"
            label="Veterinary association"
            maxLength={maxLength.clinicName}
            optional
          />
        </FieldRow>
      </Panel>
      <Panel title="Date and time">
        <ScheduleFields now={now} />
        <CheckboxField
          name="disable_enrollment"
          label="Disable enrollment before 2 hours of webinar?"
        />
      </Panel>
      <Panel title="Speakers">
        <SpeakerFields />
      </Panel>
      <Panel title="Attendance and certificate">
        <RuleFields />
        <CreditFields />
      </Panel>
      <Panel title="Creatives">
        <CreativeFields saved={saved} disabled={locked} />
      </Panel>
    </fieldset>
  );
}

function CreativeFields({
  saved,
  disabled,
}: {
  saved?: AdminWebinar;
  disabled: boolean;
}): ReactNode {
  const { values, setFieldValue } = useFormikContext<WebinarValues>();
  return (
    <>
      <FieldRow>
        <FileField
          name="webinar_image_path"
          label="Webinar image"
          kinds={['image']}
          existing={saved?.sas_webinarimage_path}
          hint="Best under 3 MB, in the shape of 300x140 px"
          disabled={disabled}
        />
        <FileField
          name="webinar_invitation_path"
          label="Invitation"
          kinds={['image', 'pdf']}
          existing={saved?.sas_invitation_path}
          disabled={disabled}
        />
      </FieldRow>
      <FileField
        name="webinar_logo"
        label="Logo"
        kinds={['image']}
        existing={values.is_logo_deleted ? null : saved?.sas_logo_path}
        onRemoveExisting={() => void setFieldValue('is_logo_deleted', true)}
        disabled={disabled}
        compact
        optional
      />
    </>
  );
}
