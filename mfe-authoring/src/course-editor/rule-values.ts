import { ruleNames, type RuleName } from '@vetportal/contract/course-rule-settings';
import type { CourseRules } from '@vetportal/contract/course-rules';

/** Each rule is a field of its own, so that two admins' changes to different rules both survive. */
export type RuleValues = {
  [Name in RuleName]: CourseRules[Name] extends boolean ? boolean : string;
};

export function toRuleValues(rules: CourseRules): RuleValues {
  return {
    ...rules,
    watch_share: String(rules.watch_share || ''),
    pass_mark: String(rules.pass_mark),
    max_attempts: String(rules.max_attempts ?? ''),
    retry_after_minutes: String(rules.retry_after_minutes ?? ''),
  };
}

export function pickRules<Values extends Record<RuleName, unknown>>(
  values: Values,
  names = ruleNames,
): Pick<Values, RuleName> {
  return Object.fromEntries(names.map((name) => [name, values[name]])) as Pick<Values, RuleName>;
}
