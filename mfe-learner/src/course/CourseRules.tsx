import type { CourseDetails } from '@vetportal/contract/learning';
import { describeAttemptRule } from '@vetportal/contract/quiz-attempts';
import { Panel } from '@vetportal/shared-ui/page';
import {
  BookOpen,
  CirclePlay,
  IdCard,
  ListChecks,
  MessageSquareText,
  RotateCcw,
} from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Course.module.css';

/** All that the course asks for its certificate, in plain words. */
export function CourseRules({ course }: { course: CourseDetails }): ReactNode {
  const { rules, has_quizzes: hasQuizzes, certificate_outlook: outlook } = course;
  const share = course.has_recordings ? rules.watch_share : 0;
  const items = [
    { Icon: BookOpen, text: 'Complete every lesson. Each chapter opens after the one before it.' },
    share > 0 && {
      Icon: CirclePlay,
      text: `Play ${share === 100 ? 'the whole' : `at least ${share}%`} of each video and audio lesson. Parts that you skip do not count.`,
    },
    hasQuizzes && {
      Icon: ListChecks,
      text: joinSentences(
        `Score ${rules.pass_mark}%${rules.pass_mark < 100 ? ' or above' : ''} in each quiz.`,
        rules.shuffle && 'Questions and options are shuffled.',
        !rules.show_marks && 'A failed attempt does not show which answers were wrong.',
      ),
    },
    hasQuizzes && {
      Icon: RotateCcw,
      text: describeAttemptRule(rules),
    },
    rules.evaluation_required && {
      Icon: MessageSquareText,
      text: 'Evaluate the course when you finish: a few ratings, which do not name you.',
    },
    outlook.licence_required && {
      Icon: IdCard,
      text: joinSentences(
        "Give your registration number and your licence's expiry date, which your country needs for credit.",
        outlook.missing_details.length === 0 && 'You have given both.',
      ),
    },
  ].filter((item) => !!item);

  return (
    <Panel title="How to earn the certificate">
      <ul className={styles.rules} aria-label="Rules">
        {items.map(({ Icon, text }) => (
          <li key={text}>
            <Icon size={18} /> {text}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

const joinSentences = (...sentences: (string | false)[]) => sentences.filter(Boolean).join(' ');
