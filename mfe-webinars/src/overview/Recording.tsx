import { type WebinarDetails } from '@vetportal/contract/webinars';
import { lazy, useOffline } from '@vetportal/module-kit';
import { Suspense, type ReactNode } from 'react';

const MediaPlayer = lazy(async () => ({
  default: (await import('@vetportal/shared-ui/media')).MediaPlayer,
}));

interface Props {
  webinar: WebinarDetails;
  /** Fetches the webinar again when the recording's signed URL has expired. */
  refetch: () => Promise<WebinarDetails>;
}

export function Recording({ webinar, refetch }: Props): ReactNode {
  const { files } = useOffline();
  return (
    <Suspense fallback={<div role="status" aria-label="Loading" data-loading />}>
      <MediaPlayer
        kind="video"
        src={webinar.sas_recordedvideo_path}
        renew={async () => (await refetch()).sas_recordedvideo_path}
        title={`Recording of ${webinar.webinar_title}`}
        poster={webinar.sas_webinarimage_path}
        renditions={webinar.recording_renditions}
        renewRenditions={async () => (await refetch()).recording_renditions}
        savedFiles={files}
      />
    </Suspense>
  );
}
