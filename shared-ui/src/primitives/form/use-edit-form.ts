import { isEditConflict } from '@vetportal/contract/revisions';
import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { AnyObjectSchema, InferType } from 'yup';
import { isRetryable } from '../action/retries';
import { getChangedFields, isSameValue } from './changed-fields';
import { listChanges, type Description } from './describe-changes';
import { useForm, type FormState } from './Form';

interface Options<Saved, Values, S extends AnyObjectSchema> {
  schema: S;
  /** The record from the live query, not a copy. Undefined for a form that creates one. */
  saved: Saved;
  /** Maps the record to form values, without the revision. Must be deterministic. */
  toValues: (saved: Saved) => Values;
  /** The display value of each field that another admin could change, by label. */
  describe: (saved: NonNullable<Saved>) => Description;
  /** The revision also covers data outside this form, whose changes need not block a save. */
  sharesRevision?: boolean;
  /** Sends `revision` with the edit. It must reject unless the edit was saved. */
  onSubmit: (
    cleaned: InferType<S>,
    form: { values: Values; revision: number | undefined },
  ) => Promise<unknown>;
}

export type EditFormState<Values> = FormState<Values> & {
  /** The revision that the form shows. */
  revision: number | undefined;
};

/** The saved version that the form is based on. */
interface Base<Saved, Values> {
  saved: Saved;
  values: Values;
  /** Those values with the user's edits applied. If omitted, the fields stay as they are. */
  edited?: Values;
  submitAgain?: boolean;
}

/** The last save attempt, kept until a newer revision shows its result. */
interface Attempt<Values> {
  values: Values;
  outcome: 'saved' | 'conflict' | 'unknown';
}

/**
 * `useForm` for a record that has a `revision`. When `saved` becomes newer, as it does after a 409
 * or a refetch, the fields that were not edited take the new values. If any were edited, they keep
 * what was typed, `Form` lists the other admin's changes, and the next save overwrites them.
 *
 * ```tsx
 * const edit = useAction(editArticle, withSuccessAlert('Saved'));
 * const form = useEditForm({
 *   schema: articleDetails,
 *   saved: article,
 *   toValues: ({ title }) => ({ title, pdf: null as File | null }),
 *   describe: ({ title, pdf_url }) => ({ Title: title, PDF: describeFile(pdf_url) }),
 *   onSubmit: (fields, { revision }) => edit.mutateAsync({ body: { ...fields, revision } }),
 * });
 * return <Form form={form}>...</Form>;
 * ```
 */
export function useEditForm<
  Saved extends { revision: number } | undefined,
  Values extends object,
  S extends AnyObjectSchema,
>(options: Options<Saved, Values, S>): EditFormState<Values> {
  const { schema, saved, toValues, describe, sharesRevision, onSubmit } = options;
  const [initialBase] = useState<Base<Saved, Values>>(() => ({ saved, values: toValues(saved) }));
  const [base, setBase] = useState(initialBase);
  const [attempt, setAttempt] = useState<Attempt<Values>>();
  // The version that the notice compares the latest one with.
  const [lastSeen, setLastSeen] = useState<Saved>();
  const revision = base.saved?.revision;

  const form = useForm({
    schema,
    initialValues: initialBase.values,
    async onSubmit(cleaned, { values }) {
      setLastSeen(undefined);
      try {
        await onSubmit(cleaned, { values, revision });
      } catch (error) {
        if (isEditConflict(error)) setAttempt({ values, outcome: 'conflict' });
        else setAttempt(isRetryable(error) ? { values, outcome: 'unknown' } : undefined);
        throw error;
      }
      setAttempt({ values, outcome: 'saved' });
      setBase({ saved: base.saved, values });
    },
  });

  /** Whether `latest` is the result of this form's last save. */
  function isOwnSave(latest: NonNullable<Saved>, latestValues: Values): boolean {
    if (!attempt || latest.revision - 1 !== revision) return false;
    if (attempt.outcome !== 'unknown') return attempt.outcome === 'saved';
    const editedFields = getChangedFields(base.values, attempt.values).filter(
      (name) => !(attempt.values[name] instanceof Blob),
    );
    return (
      editedFields.length > 0 &&
      editedFields.every((name) => isSameValue(attempt.values[name], latestValues[name]))
    );
  }

  function rebase(previous: NonNullable<Saved>, latest: NonNullable<Saved>): void {
    const latestValues = toValues(latest);
    const isOwn = isOwnSave(latest, latestValues);
    const edits = getChangedFields(isOwn && attempt ? attempt.values : base.values, form.values);
    const edited = {
      ...latestValues,
      ...Object.fromEntries(edits.map((name) => [name, form.values[name]])),
    };
    const hadConflict = attempt?.outcome === 'conflict';
    const differs =
      !isSameValue(base.values, latestValues) ||
      listChanges(describe(previous), describe(latest)).length > 0;
    const submitAgain = hadConflict && sharesRevision && !differs;

    const shouldNotify = hadConflict
      ? !submitAgain
      : !isOwn && differs && !isSameValue(edited, latestValues);
    if (shouldNotify) setLastSeen(lastSeen ?? previous);
    setAttempt(undefined);
    setBase({ saved: latest, values: latestValues, edited, submitAgain });
  }

  // A retry after a lost response must be the same request, its revision included.
  const awaitsRetry = attempt?.outcome === 'unknown' && isSameValue(attempt.values, form.values);
  if (
    saved &&
    base.saved &&
    saved.revision > base.saved.revision &&
    !form.isSubmitting &&
    !awaitsRetry
  ) {
    rebase(base.saved, saved);
  }

  const applyBase = useEffectEvent(() => {
    if (base === initialBase) return;
    const values = base.edited ?? form.values;
    form.resetForm({ values: base.values });
    if (!isSameValue(base.values, values)) void form.setValues(values);
    if (base.submitAgain) void form.submitForm();
  });
  useLayoutEffect(() => applyBase(), [base]);

  return {
    ...form,
    revision,
    dirty: !isSameValue(base.values, form.values),
    changesByOthers:
      lastSeen && base.saved && listChanges(describe(lastSeen), describe(base.saved)),
  };
}
