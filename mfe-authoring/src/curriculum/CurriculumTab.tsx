import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { Button } from '@vetportal/shared-ui/button';
import { ConversionPanel } from '@vetportal/shared-ui/conversion';
import { pluralize } from '@vetportal/shared-ui/format';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, EmptyState, Notice } from '@vetportal/shared-ui/page';
import { ListTree, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCurriculum, useMoveChapter } from './api';
import { ChapterCard } from './ChapterCard';
import styles from './Curriculum.module.css';
import { Sortable } from './Sortable';
import { TaskDialog, type CurriculumTask } from './TaskDialog';

export default function CurriculumTab({ course }: { course: AuthoredCourse }): ReactNode {
  const curriculum = useCurriculum(course.course_id);
  const move = useMoveChapter();
  // The state lives here so that a dialog stays open if another admin moves the row that opened it.
  const [task, setTask] = useState<CurriculumTask>();
  const renderAddChapterButton = (type: 'primary' | 'dashed') => (
    <Button type={type} icon={<Plus size={18} />} onClick={() => setTask({ kind: 'chapter' })}>
      Add chapter
    </Button>
  );

  return (
    <div className={styles.curriculum}>
      {course.enrolled_count > 0 && (
        <Notice>
          {pluralize(course.enrolled_count, 'vet is', 'vets are')} enrolled, and changes here reach
          them at once. They keep their grades, their unlocked chapters and their certificates.
        </Notice>
      )}
      <Answered query={curriculum} skeleton={<RowSkeletons />}>
        {(chapters) =>
          chapters.length === 0 ? (
            <EmptyState
              icon={ListTree}
              title="No chapters yet"
              hint="A chapter holds videos, audio, reading material and quizzes. Vets take the chapters in order."
              action={renderAddChapterButton('primary')}
            />
          ) : (
            <>
              <Sortable
                label="Chapters"
                className={styles.chapters}
                items={chapters}
                getId={(chapter) => chapter.course_level1_id}
                onMove={(course_level1_id, sequence_id, seen_order) =>
                  move.mutateAsync({ body: { course_level1_id, sequence_id, seen_order } })
                }
              >
                {(chapter, sortControls) => (
                  <ChapterCard
                    chapter={chapter}
                    allChapters={chapters}
                    sortControls={sortControls}
                    onTask={setTask}
                  />
                )}
              </Sortable>
              {renderAddChapterButton('dashed')}
            </>
          )
        }
      </Answered>
      <ConversionPanel
        of={{ course_id: course.course_id }}
        revision={course.overall_revision}
        canRetry={!course.read_only_reason}
      />
      {task && <TaskDialog course={course} task={task} onClose={() => setTask(undefined)} />}
    </div>
  );
}
