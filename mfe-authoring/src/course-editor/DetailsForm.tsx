import { courseMenus, type AuthoredCourse } from '@vetportal/contract/authoring';
import { maxLength } from '@vetportal/contract/limits';
import { CategoryField } from '@vetportal/shared-ui/category';
import { CreditFields } from '@vetportal/shared-ui/certificate';
import { CountryField } from '@vetportal/shared-ui/content-access';
import {
  FieldRow,
  Form,
  SelectField,
  TextAreaField,
  TextField,
  type FormState,
} from '@vetportal/shared-ui/form';
import { Panel, InlineLoadFailure } from '@vetportal/shared-ui/page';
import { FileField } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import { useCourseMenus } from '../course-list/api';
import type { CourseValues } from './course-values';
import styles from './CourseEditor.module.css';
import { CreatorFields } from './CreatorFields';
import { CreditChangeNotice } from './CreditChangeNotice';
import { RulesPanel } from './RulesPanel';
import type { RulePresets } from './use-rule-presets';

interface Props {
  form: FormState<CourseValues>;
  presets: RulePresets;
  course?: AuthoredCourse;
}

export function DetailsForm({ form, presets, course }: Props): ReactNode {
  const isReadOnly = Boolean(course?.read_only_reason);
  // Also while saving: anything typed during a long upload would not be saved.
  const disabled = isReadOnly || form.isSubmitting;
  return (
    <Form form={form} label="Course Details">
      <fieldset
        className={styles.sections}
        disabled={disabled}
        data-read-only={isReadOnly}
        onChange={presets.onFieldChange}
      >
        <BasicDetails />
        <Panel title="Course Info">
          <TextAreaField
            name="course_description"
            label="Description"
            maxLength={maxLength.courseDescription}
            autoSize={{ minRows: 4, maxRows: 16 }}
          />
          <TextAreaField
            name="outcomes"
            label="Outcomes"
            hint="What a vet can do after the course, one on each line"
            autoSize={{ minRows: 3, maxRows: 12 }}
            counter={false}
            optional
          />
          <CreatorFields />
          <CreditFields />
          {course && <CreditChangeNotice course={course} />}
        </Panel>
        <RulesPanel saved={course?.rules} arePreset={presets.areApplied} />
        <Panel title="Creatives">
          <FileField
            name="course_image_path"
            label="Course image"
            hint="600 x 300 px is best"
            disabled={disabled}
            kinds={['image']}
            existing={course?.sas_image_path}
            existingName={course?.course_image_path}
          />
          <FileField
            name="course_prevvideo_path"
            label="Preview video"
            hint="1920 x 1080 px is best. Vets see it before they enrol."
            optional
            disabled={disabled}
            kinds={['video']}
            existing={form.values.is_video_deleted ? null : course?.sas_video_path}
            existingName={course?.course_prevvideo_path ?? undefined}
            onRemoveExisting={() => void form.setFieldValue('is_video_deleted', true)}
          />
        </Panel>
      </fieldset>
    </Form>
  );
}

function BasicDetails(): ReactNode {
  const menus = useCourseMenus();
  const { category, language = [], species = [] } = menus.data ?? {};
  return (
    <Panel title="Basic Details">
      <InlineLoadFailure query={menus}>The choices could not be loaded.</InlineLoadFailure>
      <TextField name="course_title" label="Title" maxLength={maxLength.title} counter />
      <FieldRow>
        <CategoryField name="course_category" categories={category} listCall={courseMenus} />
        <SelectField
          name="course_language"
          label="Language"
          options={language.map(({ value }) => value)}
        />
      </FieldRow>
      <FieldRow>
        <CountryField name="course_country" />
        <SelectField name="species" label="Species" options={species.map(({ value }) => value)} />
      </FieldRow>
    </Panel>
  );
}
