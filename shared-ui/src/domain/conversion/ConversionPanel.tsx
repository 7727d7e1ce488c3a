import * as calls from '@vetportal/contract/conversions';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '../../primitives/button/Button';
import { formatBytes } from '../../primitives/format/text';
import { qualityLabels } from '../../primitives/media/quality';
import { Notice, Panel } from '../../primitives/page/Page';
import styles from './Conversion.module.css';

interface Props {
  of: { course_id: number } | { webinar_id: number };
  /** Changes when a video may have been added or replaced. */
  revision: number;
  canRetry: boolean;
}

const pollIntervalMs = 3000;

/** How far the conversion of a course's or a webinar's videos is. */
export function ConversionPanel({ of, revision, canRetry }: Props): ReactNode {
  const isCourse = 'course_id' in of;
  // The two pairs of calls differ only in their path and the name of the id.
  const input = { body: of as { course_id: number } };
  const listCall = (
    isCourse ? calls.listCourseConversions : calls.listWebinarConversions
  ) as typeof calls.listCourseConversions;
  const retryCall = (
    isCourse ? calls.retryCourseConversions : calls.retryWebinarConversions
  ) as typeof calls.retryCourseConversions;
  const [isPolling, setIsPolling] = useState(false);
  const query = useAnswer(listCall, input, {
    refetchInterval: isPolling ? pollIntervalMs : undefined,
  });
  const retry = useAction(retryCall, {
    success: ({ message }) => message,
    invalidates: [listCall],
  });
  const refetch = useEffectEvent(() => void query.refetch({ cancelRefetch: false }));
  useEffect(() => refetch(), [revision]);

  const { has_converter: hasConverter = false, conversions = [] } = query.data ?? {};
  const isBusy =
    hasConverter && conversions.some(({ status }) => status === 'waiting' || status === 'running');
  if (isBusy !== isPolling) setIsPolling(isBusy);
  const shown = conversions.filter(
    (each) => hasConverter || each.status !== 'waiting' || !each.original_plays,
  );
  if (shown.length === 0) return null;

  return (
    <Panel title="Versions for phones">
      <ul className={styles.list}>
        {shown.map((conversion, index) => (
          <li key={index}>
            <strong>{conversion.title}</strong>
            <Status conversion={conversion} hasConverter={hasConverter} />
            <a href={conversion.sas_original_path} download>
              Download the original ({formatBytes(conversion.original_bytes)})
            </a>
          </li>
        ))}
      </ul>
      {canRetry && shown.some(({ status }) => status === 'failed') && (
        <div>
          <Button loading={retry.isPending} onClick={() => retry.mutate(input)}>
            Retry
          </Button>
        </div>
      )}
    </Panel>
  );
}

function Status({
  conversion,
  hasConverter,
}: {
  conversion: calls.Conversion;
  hasConverter: boolean;
}): ReactNode {
  const { status, percent, failure, renditions, title } = conversion;
  const meanwhile = conversion.original_plays
    ? 'Vets get the original meanwhile.'
    : 'Vets cannot play it until it is converted.';
  if (status === 'done')
    return (
      <p>
        {renditions
          .map(({ name, bytes }) => `${qualityLabels[name]} ${formatBytes(bytes)}`)
          .join(' · ')}
      </p>
    );
  if (status === 'failed')
    return (
      <Notice tone="error">
        The conversion failed. {failure} {meanwhile}
      </Notice>
    );
  if (status === 'waiting')
    return (
      <p>
        {hasConverter ? 'Waiting for its turn.' : 'Waiting, because the server has no ffmpeg.'}{' '}
        {meanwhile}
      </p>
    );
  return (
    <>
      <progress value={percent} max={100} aria-label={`Converting ${title}`} />
      <p>
        Converting: {percent}%. {meanwhile}
      </p>
    </>
  );
}
