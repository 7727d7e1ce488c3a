import { describeEarnedCredit } from '@vetportal/contract/certificate-waits';
import type { CourseDetails } from '@vetportal/contract/learning';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';

/** Says so if the vet already has this course's credit from the same programme. */
export function EarnedCreditNotice({ course }: { course: CourseDetails }): ReactNode {
  const earnedWith = course.certificate_outlook.credit_earned_with;
  return earnedWith && <Notice>{describeEarnedCredit(earnedWith)}</Notice>;
}
