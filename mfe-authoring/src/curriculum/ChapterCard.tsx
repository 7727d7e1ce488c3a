import type { AuthoredChapter, AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import { Button } from '@vetportal/shared-ui/button';
import { ActionMenu } from '@vetportal/shared-ui/menu';
import { Pencil, Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useMoveLesson } from './api';
import styles from './Curriculum.module.css';
import { LessonName } from './LessonName';
import { Sortable, type SortableItemControls } from './Sortable';
import type { CurriculumTask } from './TaskDialog';

interface Props {
  chapter: AuthoredChapter;
  allChapters: AuthoredChapter[];
  sortControls: SortableItemControls;
  onTask: (task: CurriculumTask) => void;
}

export function ChapterCard({ chapter, allChapters, sortControls, onTask }: Props): ReactNode {
  const move = useMoveLesson();
  const { course_level1_id, content_name: name, lessons } = chapter;

  const getMoveToChapterActions = ({ course_level2_id }: AuthoredLesson) =>
    allChapters
      .filter((other) => other !== chapter)
      .map((other) => ({
        label: `Move to Chapter ${other.sequence_id}`,
        onClick() {
          const sequence_id = other.lessons.length + 1;
          const seen_order = lessons.map((each) => each.course_level2_id);
          move.mutate({
            body: {
              course_level2_id,
              course_level1_id: other.course_level1_id,
              sequence_id,
              seen_order,
            },
          });
        },
      }));

  return (
    <section className={styles.chapter} aria-label={name}>
      <header className={styles.row}>
        {sortControls.handle}
        <h2 className={styles.names}>
          <small>Chapter {sortControls.index + 1}</small> {name}
        </h2>
        <RowActions
          itemName={name}
          moveActions={sortControls.moveActions}
          onEdit={() => onTask({ kind: 'chapter', chapter })}
          onDelete={() => onTask({ kind: 'delete', chapter })}
        />
      </header>
      {lessons.length === 0 ? (
        <p className={styles.empty}>No lessons yet. Vets do not see an empty chapter.</p>
      ) : (
        <Sortable
          label={`Lessons of ${name}`}
          className={styles.lessons}
          items={lessons}
          getId={(lesson) => lesson.course_level2_id}
          onMove={(course_level2_id, sequence_id, seen_order) =>
            move.mutateAsync({
              body: { course_level2_id, course_level1_id, sequence_id, seen_order },
            })
          }
        >
          {(lesson, { handle, moveActions }) => (
            <div className={styles.row}>
              {handle}
              <LessonName lesson={lesson} />
              <RowActions
                itemName={lesson.content_name}
                moveActions={[...moveActions, ...getMoveToChapterActions(lesson)]}
                onEdit={() =>
                  onTask({
                    kind: lesson.file_type === 'Quiz' ? 'quiz' : lesson.is_text ? 'text' : 'lesson',
                    chapter,
                    lesson,
                  })
                }
                onDelete={() => onTask({ kind: 'delete', chapter, lesson })}
              />
            </div>
          )}
        </Sortable>
      )}
      <footer className={styles.additions}>
        {(['lesson', 'text', 'quiz'] as const).map((kind) => (
          <Button
            key={kind}
            color="primary"
            variant="text"
            icon={<Plus size={18} />}
            onClick={() => onTask({ kind, chapter })}
          >
            {`Add ${kind}`}
          </Button>
        ))}
      </footer>
    </section>
  );
}

interface RowActionsProps {
  itemName: string;
  moveActions: ComponentProps<typeof ActionMenu>['actions'];
  onEdit: () => void;
  onDelete: () => void;
}

function RowActions({ itemName, moveActions, onEdit, onDelete }: RowActionsProps): ReactNode {
  return (
    <div className={styles.actions}>
      <Button
        type="text"
        icon={<Pencil size={18} />}
        aria-label={`Edit ${itemName}`}
        title="Edit"
        onClick={onEdit}
      />
      <ActionMenu
        subject={itemName}
        actions={[...moveActions, { label: 'Delete', danger: true, onClick: onDelete }]}
      />
    </div>
  );
}
