import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { toCreditFormValues } from '@vetportal/shared-ui/certificate';
import { useFormikContext } from '@vetportal/shared-ui/form';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import type { CourseValues } from './course-values';

/** Says whom a new credit or accreditation number reaches, once a vet has finished the course. */
export function CreditChangeNotice({ course }: { course: AuthoredCourse }): ReactNode {
  const { values } = useFormikContext<CourseValues>();
  const saved = toCreditFormValues(course);
  const isChanged =
    values.credit !== saved.credit || values.accreditation_number !== saved.accreditation_number;
  if (!isChanged || course.completed_count === 0) return null;
  return (
    <Notice tone="warning">
      Once a certificate has been issued, this change reaches only vets who finish later. To correct
      earlier certificates, choose &quot;Issue again&quot; under Management &gt; Certificates.
    </Notice>
  );
}
