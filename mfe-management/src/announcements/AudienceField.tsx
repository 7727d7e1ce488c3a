import { maxAnnouncementCourses } from '@vetportal/contract/announcements';
import { pluralize } from '@vetportal/shared-ui/format';
import { Field, Input, SelectField, useField } from '@vetportal/shared-ui/form';
import { InlineLoadFailure } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { useAnnouncementCourses } from './api';

const name = 'unfinished_course_id';
const everyone = { value: '', label: 'All approved vets', hint: '' };

function describeCount(count: number): string {
  if (count >= maxAnnouncementCourses)
    return `“Send to” has the ${count} newest. Type a title to find another.`;
  if (count === 0) return 'No course has these words in its title.';
  return `${pluralize(count, 'course')} found. Choose under “Send to”.`;
}

/** The "Send to" menu, with a search once it is full. */
export function AudienceField(): ReactNode {
  const [{ value }] = useField<string>(name);
  const [typed, setTyped] = useState<string>();
  const search = typed?.trim() ?? '';
  const query = useAnnouncementCourses(search);
  const courses = query.data ?? [];
  const isFull = courses.length >= maxAnnouncementCourses;
  const options = [
    everyone,
    ...courses.map(({ course_id, course_title }) => ({
      value: String(course_id),
      label: `Those who have not finished ${course_title}`,
      // On a phone, the closed menu has no room for the title.
      hint: `Course: ${course_title}`,
    })),
  ];

  // The chosen course stays in the menu when another search no longer finds it.
  const [chosen, setChosen] = useState(everyone);
  const listed = options.find((option) => option.value === value);
  if (!listed) options.splice(1, 0, chosen);
  else if (listed.value !== chosen.value) setChosen(listed);

  return (
    <>
      <SelectField name={name} label="Send to" hint={chosen.hint} options={options} />
      {(isFull || typed !== undefined) && (
        <Field
          name="course_search"
          label="Find a course"
          hint={query.data && describeCount(courses.length)}
          optional
        >
          {(control) => (
            <Input
              {...control}
              type="search"
              value={typed ?? ''}
              onChange={({ target }) => setTyped(target.value)}
              onPressEnter={(event) => event.preventDefault()}
            />
          )}
        </Field>
      )}
      <InlineLoadFailure query={query}>The courses could not be loaded.</InlineLoadFailure>
    </>
  );
}
