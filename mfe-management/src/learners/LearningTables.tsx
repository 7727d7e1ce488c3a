import { activityKindLabels, openCertificate } from '@vetportal/contract/certificates';
import {
  describeAttendance,
  learningKindLabels,
  type VetLearning,
} from '@vetportal/contract/vet-learning';
import { useApi } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { CertificateButton, StatusChip } from '@vetportal/shared-ui/certificate';
import { formatDuration } from '@vetportal/shared-ui/format';
import type { ReactNode } from 'react';
import { DataTable } from '../table/DataTable';
import styles from './Learners.module.css';
import { CertificateWaits, Day, Headings, ProgressCells, ProgressHeadings } from './ProgressCells';

export function CoursesTable({ vet, courses }: VetLearning): ReactNode {
  return (
    <DataTable label="Courses">
      <ProgressHeadings first="Course" />
      <tbody className={styles.rows}>
        {courses.map((course) => (
          <tr key={course.course_id}>
            <th scope="row">
              <Link to={`/management/courses/${course.course_id}/learners`}>{course.title}</Link>
            </th>
            <ProgressCells progress={course} vet={vet} />
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

export function WebinarsTable({ webinars }: Pick<VetLearning, 'webinars'>): ReactNode {
  return (
    <DataTable label="Webinars">
      <Headings names={['Webinar', 'Date', 'Status']} />
      <tbody className={styles.rows}>
        {webinars.map((webinar) => (
          <tr key={webinar.webinar_id}>
            <th scope="row">{webinar.title}</th>
            <td data-label="Date">
              <Day day={webinar.date} />
            </td>
            <td data-label="Status">
              {describeAttendance(webinar)}
              {webinar.minutes ? <small>{formatDuration(webinar.minutes * 60)}</small> : null}
            </td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

export function CertificatesTable({ certificates, waiting_certificates }: VetLearning): ReactNode {
  const api = useApi();
  return (
    <DataTable label="Certificates">
      <Headings names={['Certificate', 'Date', 'Credit', 'Status']} />
      <tbody className={styles.rows}>
        {waiting_certificates.map((waiting) => (
          <tr key={`${waiting.kind} ${waiting.activity_id}`}>
            <th scope="row">
              {waiting.title}
              <small>{activityKindLabels[waiting.kind]}</small>
            </th>
            <DayAndCredit day={waiting.complete_date} credit={waiting.credit} />
            <td data-label="Status">
              <CertificateWaits waits={waiting.waits_for} />
            </td>
          </tr>
        ))}
        {certificates.map(({ certificate_id: id, ...certificate }) => (
          <tr key={id}>
            <th scope="row">
              {certificate.title}
              <small>
                {certificate.serial_number} · {activityKindLabels[certificate.kind]}
              </small>
            </th>
            <DayAndCredit day={certificate.complete_date} credit={certificate.credit} />
            <td data-label="Status">
              <div className={styles.actions}>
                <StatusChip status={certificate.status} />
                {certificate.status === 'valid' && (
                  <CertificateButton
                    size="small"
                    type="link"
                    load={() => api(openCertificate, { params: { id } })}
                  >
                    Download
                  </CertificateButton>
                )}
              </div>
              {certificate.reason && <small>{certificate.reason}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

export function ImportedTable({ imported_credits }: VetLearning): ReactNode {
  return (
    <DataTable label={learningKindLabels.imported}>
      <Headings names={['Activity', 'Date', 'Credit']} />
      <tbody className={styles.rows}>
        {imported_credits.map(({ title, provider, date, credit }, index) => (
          <tr key={index}>
            <th scope="row">
              {title}
              <small>{provider}</small>
            </th>
            <DayAndCredit day={date} credit={credit} />
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

function DayAndCredit({ day, credit }: { day: string; credit: number | null }): ReactNode {
  return (
    <>
      <td data-label="Date">
        <Day day={day} />
      </td>
      <td data-label="Credit">{credit ?? 'None'}</td>
    </>
  );
}
