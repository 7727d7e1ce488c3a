import type { WebinarDetails } from '@vetportal/contract/webinars';
import { parseWebinarDay } from '@vetportal/contract/webinars-schedule';
import { CreditLine } from '@vetportal/shared-ui/certificate';
import { formatDay } from '@vetportal/shared-ui/format';
import { CardMeta } from '@vetportal/shared-ui/list';
import { Chip, Panel } from '@vetportal/shared-ui/page';
import { getPictureSources } from '@vetportal/shared-ui/signed-url';
import { FileText, Globe, Mic } from 'lucide-react';
import type { ReactNode } from 'react';
import { WebinarTime } from '../schedule/WebinarTime';
import { EvaluationRule } from './EvaluationRule';
import styles from './WebinarOverview.module.css';

interface Props {
  webinar: WebinarDetails;
  /** Shown instead of the cover image, such as the recording. */
  media?: ReactNode;
  /** Shown under the side panel. */
  aside?: ReactNode;
  /** Actions and notices, shown in the side panel under the time. */
  children: ReactNode;
}

/** The body of a webinar's page, for a vet and for an admin. */
export function WebinarOverview({ webinar, media, aside, children }: Props): ReactNode {
  const audience = [webinar.webinar_language, webinar.webinar_country.join(', ')]
    .filter(Boolean)
    .join(' · ');
  return (
    <div className={styles.overview}>
      <div className={styles.media}>
        {media ??
          (webinar.sas_webinarimage_path && (
            <img className={styles.picture} src={webinar.sas_webinarimage_path} alt="" />
          ))}
      </div>
      <div className={styles.side}>
        <Panel>
          <div className={styles.facts}>
            <WebinarTime webinar={webinar} />
            {audience && <CardMeta icon={Globe}>{audience}</CardMeta>}
            {webinar.sas_invitation_path && (
              <CardMeta icon={FileText}>
                <a href={webinar.sas_invitation_path} target="_blank" rel="noreferrer">
                  View invitation
                </a>
              </CardMeta>
            )}
            <CreditLine
              credit={webinar.credit}
              accreditation_number={webinar.accreditation_number}
            />
            <EvaluationRule webinar={webinar} />
          </div>
          {children}
        </Panel>
        {aside}
      </div>
      <div className={styles.sections}>
        <About webinar={webinar} />
        {webinar.speaker.length > 0 && <Speakers webinar={webinar} />}
        {webinar.teaser.length > 0 && <Teasers webinar={webinar} />}
      </div>
    </div>
  );
}

type SectionProps = Pick<Props, 'webinar'>;

function About({ webinar }: SectionProps): ReactNode {
  const { veterinary_association: association, sas_logo_path: logo } = webinar;
  return (
    <Panel title="About this webinar">
      <p className={styles.description}>{webinar.webinar_description || 'No description yet.'}</p>
      <div className={styles.chips}>
        {webinar.webinar_category && <Chip>{webinar.webinar_category}</Chip>}
        {webinar.webinar_species && <Chip>{webinar.webinar_species}</Chip>}
      </div>
      {(association || logo) && (
        <p className={styles.association}>
          {logo && <img src={logo} alt={association ? '' : "The association's logo"} />}
          {association && <span>In association with {association}</span>}
        </p>
      )}
    </Panel>
  );
}

function Speakers({ webinar }: SectionProps): ReactNode {
  return (
    <Panel title={webinar.speaker.length > 1 ? 'Speakers' : 'Speaker'}>
      <ul className={styles.speakers}>
        {webinar.speaker.map((speaker) => (
          <li key={speaker.speaker_id}>
            <span className={styles.avatar}>
              <Mic size={20} />
            </span>
            <div>
              <strong>{speaker.speaker_name}</strong>
              {speaker.speaker_description && <p>{speaker.speaker_description}</p>}
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Teasers({ webinar }: SectionProps): ReactNode {
  return (
    <Panel title="Teasers">
      <ul className={styles.teasers}>
        {webinar.teaser.map((teaser) => {
          const day = parseWebinarDay(teaser.teaser_release_date) ?? '';
          const released = day <= webinar.server_time;
          return (
            <li key={teaser.teaser_id}>
              <img
                alt=""
                loading="lazy"
                {...getPictureSources(teaser.sas_teaser_path, '(min-width: 640px) 400px, 85vw')}
              />
              <p>{teaser.teaser_description}</p>
              <small>
                {released ? 'Released' : 'Vets see it from'} {formatDay(day)}
              </small>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
