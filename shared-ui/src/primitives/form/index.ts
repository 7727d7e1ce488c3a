export { CheckboxField, CheckboxGroupField, SelectField } from './ChoiceFields';
export { describeFile, type Description } from './describe-changes';
export { Field, FieldRow } from './Field';
export { Form, SubmitButton, useForm, type FormState } from './Form';
export { CancelButton, SubmitOrCancel } from './SubmitOrCancel';
export { PasswordField, TextAreaField, TextField } from './TextFields';
export { useEditForm, type EditFormState } from './use-edit-form';
export { useField, useFormikContext } from 'formik';
export { NativeSelect } from './NativeSelect';
