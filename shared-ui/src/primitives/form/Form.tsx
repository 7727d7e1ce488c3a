import { toFieldErrors } from '@vetportal/contract/field-errors';
import { isRequestError } from '@vetportal/module-kit';
import {
  FormikProvider,
  getIn,
  setIn,
  useFormik,
  useFormikContext,
  type FormikContextType,
  type FormikErrors,
} from 'formik';
import { createContext, useEffect, useRef, type ReactNode } from 'react';
import { ValidationError, type AnyObjectSchema, type InferType } from 'yup';
import { useDoubleClickGuard } from '../action/use-double-click-guard';
import { Button, type ButtonProps } from '../button/Button';
import { useUnsavedInput } from '../dialog/unsaved-input';
import { Notice } from '../page/Page';
import { hasUnsavedInput } from './changed-fields';
import { ChangesNotice } from './ChangesNotice';
import type { Change } from './describe-changes';
import styles from './Form.module.css';
import { useTypedValues } from './use-typed-values';

/** Formik's state. `status` is the last submission's error message, if no field shows it. */
export type FormState<Values> = FormikContextType<Values> & {
  /** What another admin saved meanwhile. Only `useEditForm` sets it. */
  changesByOthers?: Change[];
};

interface Options<Values, S extends AnyObjectSchema> {
  /** Usually the call's `body` schema, so that the browser and the server apply the same rules. */
  schema: S;
  initialValues: Values;
  /** Gets the values cast by the schema. If it rejects, the form keeps them and shows the error. */
  onSubmit: (cleaned: InferType<S>, form: { values: Values }) => Promise<unknown>;
}

export function useForm<Values extends object, S extends AnyObjectSchema>({
  schema,
  initialValues,
  onSubmit,
}: Options<Values, S>): FormState<Values> {
  // Formik validates again on every blur, which would otherwise clear the server's field errors.
  const serverErrors = useRef<{ path: string; message: string; value: unknown }[]>([]);
  const formik = useFormik<Values>({
    initialValues,
    validate: (values) =>
      serverErrors.current
        .filter(({ path, value }) => getIn(values, path) === value)
        .reduce(
          (errors, { path, message }) => setIn(errors, path, message) as FormikErrors<Values>,
          validateValues(schema, values),
        ),
    async onSubmit(values, form) {
      form.setStatus(undefined);
      try {
        await onSubmit(schema.cast(values, { stripUnknown: true }), { values });
      } catch (error) {
        const fields = Object.entries((isRequestError(error) ? error.fields : undefined) ?? {})
          // A multipart call carries the form's values in its `data` part.
          .map(([path, message]) => [path.replace(/^data\./, ''), message] as const)
          .filter(([path]) => getIn(values, path) !== undefined);
        serverErrors.current = fields.map(([path, message]) => ({
          path,
          message,
          value: getIn(values, path) as unknown,
        }));
        for (const [path, message] of fields) form.setFieldError(path, message);
        if (fields.length === 0) form.setStatus((error as Error).message);
      }
    },
  });

  // Clear the server's errors on submit: it may accept the same values this time.
  return {
    ...formik,
    handleSubmit(event) {
      serverErrors.current = [];
      formik.handleSubmit(event);
    },
    submitForm() {
      serverErrors.current = [];
      return formik.submitForm();
    },
  };
}

// Not Formik's `validationSchema`, which turns empty strings into undefined, and keeps only a
// field's last error.
function validateValues<Values>(schema: AnyObjectSchema, values: Values): FormikErrors<Values> {
  try {
    schema.validateSync(values, { abortEarly: false });
    return {};
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    return Object.entries(toFieldErrors(error)).reduce(
      (errors, [path, message]) => setIn(errors, path, message) as FormikErrors<Values>,
      {},
    );
  }
}

interface FormProps<Values> {
  form: FormState<Values>;
  label?: string;
  /** Discards the values without asking for confirmation, as suits a filter. */
  disposable?: boolean;
  /** Where a prerendered form is posted, if it is sent before any script has run. */
  action?: string;
  children: ReactNode;
}

export const DisposableFormContext = createContext(false);

/** Stacks its fields. After a failed submission it focuses and scrolls to the first error. */
export function Form<Values>(props: FormProps<Values>): ReactNode {
  const { form, label, disposable = false, action, children } = props;
  const element = useRef<HTMLFormElement>(null);
  const { submitCount, isSubmitting } = form;
  const failure = form.status as string | undefined;
  useDoubleClickGuard();
  useTypedValues(element, form.setFieldValue);
  useUnsavedInput(!disposable && hasUnsavedInput(form), isSubmitting);

  useEffect(() => {
    if (submitCount === 0 || isSubmitting) return;
    const firstInvalid = element.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    firstInvalid?.focus();
    (firstInvalid ?? element.current?.querySelector('[role="alert"]'))?.scrollIntoView({
      block: 'nearest',
    });
  }, [submitCount, isSubmitting]);

  return (
    <FormikProvider value={form}>
      <form
        ref={element}
        className={styles.form}
        aria-label={label}
        // Never GET, which would put a password into the address.
        method="post"
        action={action}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          // React events bubble through portals, so a dialog's form would submit the page's too.
          event.stopPropagation();
          if (!isSubmitting) form.handleSubmit();
        }}
      >
        {failure && <Notice tone="error">{failure}</Notice>}
        {form.changesByOthers && <ChangesNotice changes={form.changesByOthers} />}
        <DisposableFormContext value={disposable}>{children}</DisposableFormContext>
      </form>
    </FormikProvider>
  );
}

export function SubmitButton(props: ButtonProps): ReactNode {
  const { isSubmitting } = useFormikContext();
  return <Button type="primary" htmlType="submit" loading={isSubmitting} {...props} />;
}
