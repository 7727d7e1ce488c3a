import type { CourseRules } from '@vetportal/contract/course-rules';
import type { Chapter } from '@vetportal/contract/learning';
import { describeAttemptRule, limitsAttempts } from '@vetportal/contract/quiz-attempts';
import { Button } from '@vetportal/shared-ui/button';
import { lockedMessage } from '@vetportal/shared-ui/course';
import { pluralize, formatDate } from '@vetportal/shared-ui/format';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, Chip, EmptyState } from '@vetportal/shared-ui/page';
import { ListChecks, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGrades } from '../quiz/api';
import { describeAttemptsLeft, type Grade } from '../quiz/attempts';
import courseStyles from './Course.module.css';
import styles from './GradesTab.module.css';

interface Quiz {
  course_level2_id: number;
}

interface Props {
  courseId: number;
  rules: CourseRules;
  chapters: Chapter[];
  onOpen: (quiz: Quiz) => void;
}

export function GradesTab({ courseId, rules, chapters, onOpen }: Props): ReactNode {
  const grades = useGrades(courseId);
  const lockedLessons = chapters.flatMap(({ locked, lessons }) => (locked ? lessons : []));
  const isLocked = (quiz: Quiz) =>
    lockedLessons.some((lesson) => lesson.course_level2_id === quiz.course_level2_id);

  return (
    <Answered query={grades} skeleton={<RowSkeletons count={2} />}>
      {({ attempted, not_attempted: notAttempted }) =>
        attempted.length + notAttempted.length === 0 ? (
          <EmptyState icon={ListChecks} title="No data found" hint="This course has no quizzes." />
        ) : (
          <>
            <div>
              <h2 className={courseStyles.sectionTitle}>Your grades</h2>
              <p className={courseStyles.soft}>
                {rules.pass_mark}% passes a quiz. Your best attempt is the one that counts.
                {limitsAttempts(rules) && ` ${describeAttemptRule(rules)}`}
              </p>
            </div>
            <ul className={styles.grades}>
              {attempted.map((grade) => (
                <GradeRow
                  key={grade.lesson_name.course_level2_id}
                  grade={grade}
                  passMark={rules.pass_mark}
                  onOpen={onOpen}
                />
              ))}
              {notAttempted.map((quiz) => (
                <li key={quiz.course_level2_id}>
                  <div>
                    <h3>{quiz.content_name}</h3>
                    <p className={courseStyles.soft}>Not attempted</p>
                    {isLocked(quiz) && <p className={courseStyles.soft}>{lockedMessage}</p>}
                  </div>
                  {isLocked(quiz) ? (
                    <Lock size={18} />
                  ) : (
                    <Button size="small" onClick={() => onOpen(quiz)}>
                      Open quiz
                    </Button>
                  )}
                </li>
              ))}
            </ul>
          </>
        )
      }
    </Answered>
  );
}

interface RowProps extends Pick<Props, 'onOpen'> {
  grade: Grade;
  passMark: number;
}

function GradeRow({ grade, passMark, onOpen }: RowProps): ReactNode {
  const { lesson_name: quiz, status, end_timestamp, attempts, attempts_left } = grade;
  const passed = status === 'pass';
  const attemptsLeftText = !passed && describeAttemptsLeft(grade);
  return (
    <li data-status={status}>
      <div>
        <h3>{quiz.content_name}</h3>
        <p className={courseStyles.soft}>
          <time dateTime={end_timestamp}>{formatDate(end_timestamp)}</time>{' '}
          <span>{pluralize(attempts, 'attempt')}</span>
        </p>
      </div>
      <strong className={styles.grade}>{grade.grade.toFixed(2)}%</strong>
      {passed && <Chip tone="success">PASS</Chip>}
      {!passed && attempts_left !== 0 && (
        <Button danger size="small" onClick={() => onOpen(quiz)}>
          RETRY
        </Button>
      )}
      {passed !== grade.grade >= passMark && (
        <p className={courseStyles.soft}>
          The pass mark was different at the time of this attempt.
        </p>
      )}
      {attemptsLeftText && <p>{attemptsLeftText}</p>}
    </li>
  );
}
