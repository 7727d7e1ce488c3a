import { maxOptions, minOptions } from '@vetportal/contract/authoring-quiz';
import { maxLength } from '@vetportal/contract/limits';
import { Button } from '@vetportal/shared-ui/button';
import { Field, TextAreaField, useField, useFormikContext } from '@vetportal/shared-ui/form';
import { Plus, X } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { MoveOptionButtons } from './MoveOptionButtons';
import { TextWithPictureField } from './TextWithPictureField';
import { createBlankOption, type OptionValues, type QuestionValues } from './question-values';
import styles from './QuizEditor.module.css';

interface Props {
  question: QuestionValues;
  /** The prefix of its field paths, in a form with several questions. */
  prefix?: string;
  autoFocus?: boolean;
}

export function QuestionFields({ question, prefix = '', autoFocus }: Props): ReactNode {
  const { setFieldValue } = useFormikContext();
  const options = question.quiz_options;
  const path = `${prefix}quiz_options`;
  const [announcement, setAnnouncement] = useState('');

  function moveOption(option: OptionValues, toIndex: number): void {
    const others = options.filter((other) => other !== option);
    void setFieldValue(path, others.toSpliced(toIndex, 0, option));
    setAnnouncement(
      `${option.answer_option || 'It'} is now option ${toIndex + 1} of ${options.length}`,
    );
  }

  return (
    <>
      <TextWithPictureField
        row={question}
        prefix={prefix}
        field="question"
        label="Question"
        maxLength={maxLength.question}
        autoFocus={autoFocus}
      />
      <Field name={path} label="Options" hint="Tick each correct option" layout="group">
        {({ id: _, ...control }) => (
          <div className={styles.options}>
            {options.map((option, index) => (
              <OptionFields
                key={option.key}
                option={option}
                prefix={`${path}[${index}].`}
                label={`Option ${index + 1}`}
                checkboxAria={control}
                after={
                  <>
                    <MoveOptionButtons
                      index={index}
                      count={options.length}
                      onMove={(toIndex) => moveOption(option, toIndex)}
                    />
                    <Button
                      type="text"
                      icon={<X size={18} />}
                      aria-label={`Remove option ${index + 1}`}
                      disabled={options.length <= minOptions}
                      onClick={() => void setFieldValue(path, options.toSpliced(index, 1))}
                    />
                  </>
                }
              />
            ))}
            <p className={styles.announcement} aria-live="polite">
              {announcement}
            </p>
          </div>
        )}
      </Field>
      <div>
        <Button
          size="small"
          icon={<Plus size={16} />}
          disabled={options.length >= maxOptions}
          onClick={() => void setFieldValue(path, [...options, createBlankOption()])}
        >
          Add option
        </Button>
      </div>
      <TextAreaField
        name={`${prefix}explanation`}
        label="Explanation"
        hint="Why the answer is right. A vet sees it after passing the quiz."
        optional
        maxLength={maxLength.explanation}
        counter={false}
        autoSize={{ minRows: 2, maxRows: 12 }}
      />
    </>
  );
}

/** An option is seldom more than a line, so Enter saves, and Shift+Enter starts a new line. */
function submitUnlessShifted(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

interface OptionProps {
  option: OptionValues;
  prefix?: string;
  label: string;
  /** Links the checkbox to the validation error about correct options. */
  checkboxAria?: { 'aria-invalid': boolean; 'aria-describedby': string };
  autoFocus?: boolean;
  after?: ReactNode;
}

export function OptionFields({
  option,
  prefix = '',
  checkboxAria,
  ...textProps
}: OptionProps): ReactNode {
  const [correct] = useField({ name: `${prefix}correct_option`, type: 'checkbox' });
  return (
    <TextWithPictureField
      {...textProps}
      row={option}
      prefix={prefix}
      field="answer_option"
      maxLength={maxLength.option}
      onPressEnter={submitUnlessShifted}
      before={
        <label className={styles.checkbox} data-correct={option.correct_option}>
          <input
            type="checkbox"
            {...checkboxAria}
            {...correct}
            value={undefined}
            aria-label={`${textProps.label} is correct`}
          />
          <span>Correct</span>
        </label>
      }
    />
  );
}
