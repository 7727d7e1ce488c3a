import { passMark, type Chapter } from '@vetportal/contract/learning';
import { lockedMessage } from '@vetportal/shared-ui/course';
import { pluralize, formatDate } from '@vetportal/shared-ui/format';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, Chip, EmptyState } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { ListChecks, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGrades } from './api';
import courseStyles from './Course.module.css';
import styles from './GradesTab.module.css';

interface Quiz {
  course_level2_id: number;
}

interface Props {
  courseId: number;
  chapters: Chapter[];
  onOpen: (quiz: Quiz) => void;
}

export function GradesTab({ courseId, chapters, onOpen }: Props): ReactNode {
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
                {passMark}% passes a quiz. Your best attempt is the one that counts.
              </p>
            </div>
            <ul className={styles.grades}>
              {attempted.map(({ lesson_name: quiz, status, grade, end_timestamp, attempts }) => (
                <li key={quiz.course_level2_id} data-status={status}>
                  <div>
                    <h3>{quiz.content_name}</h3>
                    <p className={courseStyles.soft}>
                      <time dateTime={end_timestamp}>{formatDate(end_timestamp, 'DD MMM YY')}</time>{' '}
                      <span>{pluralize(attempts, 'attempt')}</span>
                    </p>
                  </div>
                  <strong className={styles.grade}>{grade.toFixed(2)}%</strong>
                  {status === 'fail' ? (
                    <Button danger size="small" onClick={() => onOpen(quiz)}>
                      RETRY
                    </Button>
                  ) : (
                    <Chip tone="success">PASS</Chip>
                  )}
                </li>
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
