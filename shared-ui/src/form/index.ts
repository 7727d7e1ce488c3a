export { CheckboxField, CheckboxGroupField, SelectField } from './ChoiceFields';
export { Field, FieldRow } from './Field';
export { Form, SubmitButton, useForm, type FormState } from './Form';
export { SubmitOrCancel } from './SubmitOrCancel';
export { PasswordField, TextAreaField, TextField } from './TextFields';
export { useField, useFormikContext } from 'formik';
export { NativeSelect } from './NativeSelect';
