import type { ActivityKind } from '@vetportal/contract/certificates';
import {
  evaluationGroupSize,
  evaluationQuestionLabels,
  evaluationQuestions,
  maxEvaluationCommentLength,
} from '@vetportal/contract/evaluation-questions';
import { evaluationAnswers } from '@vetportal/contract/evaluations';
import { isRequestError, useHost } from '@vetportal/module-kit';
import { useEffect, type ReactNode } from 'react';
import { Dialog } from '../../primitives/dialog';
import { Form, SubmitOrCancel, TextAreaField, useForm } from '../../primitives/form';
import { Answered, Notice } from '../../primitives/page';
import { useEvaluationForm, useSubmitEvaluation } from './api';
import styles from './Evaluation.module.css';
import { ScoreField } from './ScoreField';

interface Props {
  kind: ActivityKind;
  id: number;
  onClose: () => void;
}

export default function EvaluationDialog(props: Props): ReactNode {
  const { kind, id, onClose } = props;
  const query = useEvaluationForm(kind, id);
  return (
    <Dialog title={`Evaluate this ${kind}`} fullOnPhone onClose={onClose}>
      <Answered query={query}>
        {({ evaluated, speakers }) =>
          evaluated ? (
            <Notice tone="success">You have evaluated this {kind}. Thank you.</Notice>
          ) : (
            <AnswersForm {...props} speakers={speakers} />
          )
        }
      </Answered>
    </Dialog>
  );
}

type SpeakerScore = Record<'speaker_name' | 'score', string>;

const toSpeakerScores = (names: string[], given: SpeakerScore[] = []): SpeakerScore[] =>
  names.map(
    (name) => given.find((each) => each.speaker_name === name) ?? { speaker_name: name, score: '' },
  );

function AnswersForm({ kind, id, speakers, onClose }: Props & { speakers: string[] }): ReactNode {
  const { alert } = useHost();
  const submit = useSubmitEvaluation(kind, id);
  const form = useForm({
    schema: evaluationAnswers,
    initialValues: {
      overall: '',
      learning: '',
      usefulness: '',
      speakers: toSpeakerScores(speakers),
      comment: '',
    },
    async onSubmit(answers) {
      try {
        await submit(answers);
      } catch (error) {
        if (!isRequestError(error) || error.code !== 'already_evaluated') throw error;
        // The refetched page has no form left in which to show this.
        alert({ severity: 'error', message: error.message });
      }
      onClose();
    },
  });

  // If an admin changes the speakers meanwhile, those who remain keep their scores.
  const { setValues } = form;
  useEffect(() => {
    void setValues((values) => ({
      ...values,
      speakers: toSpeakerScores(speakers, values.speakers),
    }));
  }, [speakers, setValues]);

  return (
    <Form form={form}>
      <p className={styles.privacy}>
        Your answers are stored without your name, so you cannot change them later. Admins may see
        that you took part. They and the speakers see answers only in a summary of{' '}
        {evaluationGroupSize} or more vets.
      </p>
      {evaluationQuestions.map((name) => (
        <ScoreField key={name} name={name} label={evaluationQuestionLabels[name]} />
      ))}
      {form.values.speakers.map(({ speaker_name: name }, index) => (
        <ScoreField key={name} name={`speakers[${index}].score`} label={`Teaching by ${name}`} />
      ))}
      <TextAreaField
        name="comment"
        label="Comment"
        hint="Shown as you write it, so leave out anything that identifies you."
        rows={3}
        maxLength={maxEvaluationCommentLength}
        optional
      />
      <SubmitOrCancel onCancel={onClose}>Send evaluation</SubmitOrCancel>
    </Form>
  );
}
