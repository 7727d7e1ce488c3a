import { pluralize } from '../../http/pluralize';
import type { CourseRules } from './rules';

/** What a course with credit starts with, in the form or when it is made from a recording. */
export const creditRules: CourseRules = {
  watch_share: 90,
  pass_mark: 80,
  max_attempts: 3,
  retry_after_minutes: 60,
  shuffle: true,
  show_marks: false,
  evaluation_required: true,
};

export type RuleName = keyof CourseRules;

/** What the course form and the audit log call each rule. */
export const ruleLabels: Record<RuleName, string> = {
  watch_share: 'Share of each recording to play',
  pass_mark: 'Pass mark',
  max_attempts: 'Attempts at each quiz',
  retry_after_minutes: 'Wait before more attempts',
  shuffle: 'Shuffle questions and options',
  show_marks: 'Show which answers were wrong',
  evaluation_required: 'Require the evaluation',
};

export const ruleNames = Object.keys(ruleLabels) as RuleName[];

/** A wait in the largest unit that divides it: "90 minutes", "2 hours", "7 days". */
export function formatRetryWait(minutes: number | null, areAttemptsLimited: boolean): string {
  if (!minutes) return areAttemptsLimited ? 'Until an admin grants one' : 'No wait';
  if (minutes % 1440 === 0) return pluralize(minutes / 1440, 'day');
  return minutes % 60 === 0 ? pluralize(minutes / 60, 'hour') : pluralize(minutes, 'minute');
}

const formatFlag = (isOn: boolean) => (isOn ? 'Yes' : 'No');

/** Each rule's value, as an admin reads it beside the rule's label. */
export function formatRuleValues(rules: CourseRules): Record<RuleName, string> {
  return {
    watch_share: `${rules.watch_share}%`,
    pass_mark: `${rules.pass_mark}%`,
    max_attempts: String(rules.max_attempts ?? 'No limit'),
    retry_after_minutes: formatRetryWait(rules.retry_after_minutes, rules.max_attempts !== null),
    shuffle: formatFlag(rules.shuffle),
    show_marks: formatFlag(rules.show_marks),
    evaluation_required: formatFlag(rules.evaluation_required),
  };
}

/** One entry for each rule that differs, such as "Pass mark: 80% to 70%". */
export function listRuleChanges(before: CourseRules, after: CourseRules): string[] {
  const [from, to] = [formatRuleValues(before), formatRuleValues(after)];
  return ruleNames
    .filter((name) => before[name] !== after[name])
    .map((name) => `${ruleLabels[name]}: ${from[name]} to ${to[name]}`);
}
