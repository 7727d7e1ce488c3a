import type { CourseDetails } from '@vetportal/contract/learning';
import { Panel } from '@vetportal/shared-ui/page';
import { AskQueryDialog } from '@vetportal/shared-ui/query';
import { Button } from 'antd';
import { MessageCircleQuestion, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './Course.module.css';

export function AboutCourse({ course }: { course: CourseDetails }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <Panel title="About this course">
      <p className={styles.description}>{course.course_description}</p>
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
