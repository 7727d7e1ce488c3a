import { formatRetryWait, ruleLabels } from '@vetportal/contract/course-rule-settings';
import { defaultRules, type CourseRules } from '@vetportal/contract/course-rules';
import {
  CheckboxField,
  FieldRow,
  SelectField,
  TextField,
  useFormikContext,
} from '@vetportal/shared-ui/form';
import { Notice, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import type { CourseValues } from './course-values';
import styles from './CourseEditor.module.css';

const commonWaits = [10, 30, 60, 240, 1440, 4320, 10_080];

/** A script may have saved a wait that the list does not offer. */
function listWaitOptions(
  saved: number | null,
  isLimited: boolean,
): { value: string; label: string }[] {
  const waits = [...new Set([...commonWaits, saved ?? []].flat())].sort((a, b) => a - b);
  return [null, ...waits].map((wait) => ({
    value: String(wait ?? ''),
    label: formatRetryWait(wait, isLimited),
  }));
}

const getFieldProps = (name: keyof CourseRules) => ({ name, label: ruleLabels[name] });
const numberProps = { inputMode: 'numeric', autoComplete: 'off' } as const;

interface Props {
  saved?: CourseRules;
  arePreset: boolean;
}

export function RulesPanel({ saved = defaultRules, arePreset }: Props): ReactNode {
  const isLimited = useFormikContext<CourseValues>().values.max_attempts.trim() !== '';
  return (
    <Panel title="Rules">
      <div className={styles.rulesIntro} aria-live="polite">
        {arePreset ? (
          <Notice>
            This course gives credit, so stricter rules have been filled in below. You can change
            any of them.
          </Notice>
        ) : (
          <p>What a vet must do to earn the certificate. Vets see this before they enrol.</p>
        )}
      </div>
      <FieldRow>
        <TextField
          {...getFieldProps('watch_share')}
          {...numberProps}
          hint="Skipping ahead does not count. If empty, opening a recording is enough."
          suffix="%"
          optional
        />
        <TextField
          {...getFieldProps('pass_mark')}
          {...numberProps}
          hint="The share of a quiz's questions that must be right"
          placeholder={String(defaultRules.pass_mark)}
          suffix="%"
        />
      </FieldRow>
      <FieldRow>
        <TextField
          {...getFieldProps('max_attempts')}
          {...numberProps}
          hint="If empty, a vet can try until they pass."
          placeholder="No limit"
          optional
        />
        <SelectField
          {...getFieldProps('retry_after_minutes')}
          hint={
            isLimited
              ? 'A vet who has failed them all gets as many again after this wait.'
              : 'A vet waits this long after each failed attempt.'
          }
          options={listWaitOptions(saved.retry_after_minutes, isLimited)}
        />
      </FieldRow>
      <CheckboxField
        {...getFieldProps('shuffle')}
        hint={'Each attempt has a new order. "All of the above" stays last.'}
      />
      <CheckboxField
        {...getFieldProps('show_marks')}
        hint="After a failed attempt. Without this a vet sees only their score, so guessing is harder."
      />
      <CheckboxField
        {...getFieldProps('evaluation_required')}
        hint="The certificate waits until the vet has rated the course and its speakers."
      />
    </Panel>
  );
}
