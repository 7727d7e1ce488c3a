import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { creditRules, ruleNames } from '@vetportal/contract/course-rule-settings';
import { defaultRules } from '@vetportal/contract/course-rules';
import type { FormState } from '@vetportal/shared-ui/form';
import { useState, type SyntheticEvent } from 'react';
import type { CourseValues } from './course-values';
import { pickRules, toRuleValues } from './rule-values';

/** Each changes what the other means, so an admin who sets one has chosen both. */
const attemptRules = ['max_attempts', 'retry_after_minutes'] as const;

export interface RulePresets {
  /** Whether the form contains rules that it filled in itself. */
  areApplied: boolean;
  /** Must hear of each change that the user makes to a field. */
  onFieldChange: (event: SyntheticEvent) => void;
}

/**
 * Fills in `creditRules` when a course without credit is given one, and takes them back if the
 * credit is cleared before saving. A rule that an admin has set, now or earlier, is left alone.
 */
export function useRulePresets(
  form: FormState<CourseValues>,
  course: AuthoredCourse | undefined,
): RulePresets {
  const [editedFields, setEditedFields] = useState<string[]>([]);
  const saved = course?.rules ?? defaultRules;
  const chosen = ruleNames.filter(
    (name) => editedFields.includes(name) || saved[name] !== defaultRules[name],
  );
  if (attemptRules.some((name) => chosen.includes(name))) chosen.push(...attemptRules);
  const open = course?.credit ? [] : ruleNames.filter((name) => !chosen.includes(name));

  return {
    areApplied:
      form.values.credit.trim() !== '' &&
      open.some((name) => creditRules[name] !== defaultRules[name]),
    onFieldChange(event) {
      const { name, value } = event.target as HTMLInputElement;
      if (name === 'credit') {
        const rules = toRuleValues(value.trim() ? creditRules : defaultRules);
        void form.setValues({ ...form.values, ...pickRules(rules, open), credit: value });
      } else if (!editedFields.includes(name)) {
        setEditedFields([...editedFields, name]);
      }
    },
  };
}
