import type { CourseDetails } from '@vetportal/contract/learning';
import { Button } from '@vetportal/shared-ui/button';
import { Panel } from '@vetportal/shared-ui/page';
import { AskQueryDialog } from '@vetportal/shared-ui/query';
import { Check, MessageCircleQuestion, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './Course.module.css';

export function AboutCourse({ course }: { course: CourseDetails }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <Panel title="About this course">
      <p className={styles.description}>{course.course_description}</p>
      {course.outcomes.length > 0 && (
        <>
          <h3 className={styles.subheading}>What you will learn</h3>
          <ul className={styles.rules}>
            {course.outcomes.map((outcome, index) => (
              <li key={index}>
                <Check size={18} /> {outcome}
              </li>
            ))}
          </ul>
        </>
      )}
      <h3 className={styles.subheading}>Taught by</h3>
      <ul className={styles.creators} aria-label="Creators">
        {course.speaker.map((creator, index) => (
          <li key={index}>
            <span className={styles.portrait}>
              <UserRound size={20} />
            </span>
            <div>
              <strong>{creator.speaker_name}</strong>
              {creator.speaker_qualification && (
                <p className={styles.soft}>{creator.speaker_qualification}</p>
              )}
              {creator.speaker_description && (
                <p className={styles.soft}>{creator.speaker_description}</p>
              )}
            </div>
          </li>
        ))}
      </ul>
      <div className={styles.ask}>
        <p className={styles.soft}>Have a question about this course?</p>
        <Button icon={<MessageCircleQuestion size={18} />} onClick={() => setAsking(true)}>
          Add a new query
        </Button>
      </div>
      {asking && (
        <AskQueryDialog
          about={{ kind: 'course', id: course.course_id, title: course.course_title }}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
