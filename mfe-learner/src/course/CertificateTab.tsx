import { describeWaits } from '@vetportal/contract/certificate-waits';
import { creditWithheldMessage } from '@vetportal/contract/credit';
import { describeCertificateConditions } from '@vetportal/contract/learning';
import type { CourseDetails, Lesson } from '@vetportal/contract/learning';
import { CertificateButton, CreditLine } from '@vetportal/shared-ui/certificate';
import { pluralize, formatDay } from '@vetportal/shared-ui/format';
import { useSavedCertificate } from '@vetportal/shared-ui/offline';
import { Answered, EmptyState, Panel } from '@vetportal/shared-ui/page';
import { Award, ShieldOff } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { AwaitedLicenceForm } from '../cpd/AwaitedLicenceForm';
import { WaitingPanel } from '../cpd/WaitingPanel';
import { useCertificate } from './api';
import styles from './CertificateTab.module.css';

interface Props {
  course: CourseDetails;
  lessons: Lesson[];
}

export function CertificateTab({ course, lessons }: Props): ReactNode {
  const { waiting, missing_details: missing } = course.certificate_outlook;
  if (waiting) return <WaitingPanel waiting={[waiting]} />;
  if (course.course_completion === 100) return <EarnedCertificate courseId={course.course_id} />;
  const remainingCount = lessons.filter((lesson) => !lesson.completion_status).length;
  const title =
    remainingCount > 0 ? `${pluralize(remainingCount, 'lesson')} to go` : 'No certificate yet';
  return (
    <>
      <EmptyState
        icon={Award}
        title={title}
        hint={describeCertificateConditions(course.rules.pass_mark)}
      />
      {missing.length > 0 && (
        <Panel title="Your licence">
          <p>The certificate also needs {describeWaits(missing)}. You can answer now or later.</p>
          <AwaitedLicenceForm waits={missing} />
        </Panel>
      )}
    </>
  );
}

function EarnedCertificate({ courseId }: { courseId: number }): ReactNode {
  const certificate = useCertificate(courseId);
  const keep = useSavedCertificate();
  const { certificate_url: url, course_name: title = '' } = certificate.data ?? {};
  useEffect(() => {
    if (url)
      keep({
        activity: `course/${courseId}`,
        title,
        path: `/course/${courseId}?tab=certificate`,
        url,
      });
  }, [keep, courseId, title, url]);

  // Refetches the page's own query, so that the page and the PDF never show different names.
  async function reload() {
    const { data, error } = await certificate.refetch();
    if (error || !data) throw error ?? new Error('The certificate could not be loaded.');
    return data;
  }
  if (certificate.error?.status === 403) {
    return <EmptyState icon={ShieldOff} title="No certificate" hint={certificate.error.message} />;
  }
  return (
    <Answered query={certificate}>
      {(earned) => (
        <section className={styles.frame}>
          <div className={styles.certificate}>
            <span className={styles.seal}>
              <Award size={30} />
            </span>
            <h2>Certificate of completion</h2>
            <p className={styles.holder}>{earned.user_name}</p>
            <p>
              completed <strong>{earned.course_name}</strong> on{' '}
              <time dateTime={earned.complete_date}>{formatDay(earned.complete_date)}</time>
            </p>
            <CreditLine {...earned} />
            {earned.withheld_credit && <p>{creditWithheldMessage}</p>}
            <CertificateButton type="primary" size="large" load={reload} />
            <p className={styles.serial}>
              No. {earned.serial_number} · <a href={earned.verify_url}>Check this certificate</a>
            </p>
          </div>
        </section>
      )}
    </Answered>
  );
}
