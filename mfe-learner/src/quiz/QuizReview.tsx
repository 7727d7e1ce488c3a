import { QuizQuestions } from '@vetportal/shared-ui/course';
import { Answered } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useReview } from './api';
import styles from './Quiz.module.css';

/** The marks and explanations, for a vet who returns to a quiz that they have passed. */
export function QuizReview({ lessonId }: { lessonId: number }): ReactNode {
  const query = useReview(lessonId);
  return (
    <div className={styles.questions}>
      <Answered query={query}>
        {({ review }) =>
          review.length > 0 && (
            <>
              <h3 className={styles.reviewTitle}>Your latest pass</h3>
              <QuizQuestions
                questions={review}
                chosen={Object.fromEntries(review.map((each) => [each.quiz_id, each.answer_id]))}
                wrongIds={review.filter((each) => !each.was_right).map((each) => each.quiz_id)}
                review={review}
              />
            </>
          )
        }
      </Answered>
    </div>
  );
}
