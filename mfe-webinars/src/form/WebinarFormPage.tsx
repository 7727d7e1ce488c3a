import {
  requiredMessage,
  onlyTeasersEditableMessage,
  webinarForm,
  type WebinarForm,
} from '@vetportal/contract/webinars-form';
import { useCan, useLeaveGuard } from '@vetportal/module-kit';
import { Link, Navigate, useNavigate } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { ReadOnlyNotice } from '@vetportal/shared-ui/content-access';
import { discardChangesPrompt } from '@vetportal/shared-ui/navigation';
import { Confirm, Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { Form, useEditForm } from '@vetportal/shared-ui/form';
import { Notice, Page, Panel } from '@vetportal/shared-ui/page';
import { UploadProgress } from '@vetportal/shared-ui/upload';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useAdminMenus, useAdminWebinar } from '../admin/api';
import { getTabUrl } from '../admin/tabs';
import { WebinarLoader } from '../overview/WebinarLoader';
import { useWebinarId } from '../overview/use-webinar-id';
import { useServerNow } from '../schedule/use-server-now';
import { useCreateWebinar, useEditWebinar } from './api';
import { DetailPanels, type WebinarFormProps } from './DetailPanels';
import { TeaserFields } from './TeaserFields';
import { isUnscheduledCopy } from './copy-dates';
import { describeWebinar } from './describe-webinar';
import { draftAnnouncement } from './draft-announcement';
import { createFormSchema, getInitialValues, toFileParts, withoutBlankRows } from './values';

export default function WebinarFormPage(): ReactNode {
  const id = useWebinarId();
  const menus = useAdminMenus();
  const webinar = useAdminWebinar(id);
  const now = useServerNow(menus.data?.server_time, menus.dataUpdatedAt);
  const canCreate = useCan('content.manage');
  if (id === null && !canCreate) return <Navigate to="/webinar" replace />;
  // Wait for fresh data: a form filled from the cache could change while the admin is typing.
  if (webinar.isFetching && !webinar.isFetchedAfterMount) {
    return <div role="status" aria-label="Loading" data-loading />;
  }
  return (
    <WebinarLoader query={menus}>
      {(loadedMenus) =>
        // If someone deletes the draft meanwhile, the form stays open with its unsaved input.
        id === null || webinar.data ? (
          <WebinarEditor
            key={id}
            saved={webinar.data}
            deleted={webinar.error?.status === 404}
            menus={loadedMenus}
            now={now}
          />
        ) : (
          <WebinarLoader query={webinar}>{() => null}</WebinarLoader>
        )
      }
    </WebinarLoader>
  );
}

type PublishStatus = WebinarForm['is_published'];

function WebinarEditor(props: WebinarFormProps & { deleted: boolean }): ReactNode {
  const { menus, now, deleted } = props;
  // The version that the form shows. It lags behind `props.saved` while a save may need a retry.
  const [saved, setSaved] = useState(props.saved);
  const [openedAsDraft] = useState(props.saved?.is_published === 'UNPUBLISHED');
  const [status, setStatus] = useState<PublishStatus>('UNPUBLISHED');
  const [openDialog, setOpenDialog] = useState<'confirm' | 'incomplete'>();
  const navigate = useNavigate();
  const create = useCreateWebinar();
  const edit = useEditWebinar();
  const canPublish = useCan('content.manage');
  const readOnlyReason = props.saved?.read_only_reason;
  const published = saved?.is_published === 'PUBLISHED';

  const form = useEditForm({
    schema: createFormSchema(saved, now, status === 'PUBLISHED'),
    saved: props.saved,
    toValues: getInitialValues,
    describe: describeWebinar,
    async onSubmit(_, { values: formValues, revision }) {
      const values = published
        ? { ...getInitialValues(saved), teaser: formValues.teaser }
        : withoutBlankRows(formValues);
      const is_published = published ? 'PUBLISHED' : status;
      const data: WebinarForm = {
        ...webinarForm.cast(values, { stripUnknown: true }),
        is_published,
      };
      const { is_logo_deleted } = values;
      const files = toFileParts(values);
      const { webinar_id } = await (saved
        ? edit.mutateAsync({
            body: { data: { ...data, webinar_id: saved.webinar_id, revision }, is_logo_deleted },
            files,
          })
        : create.mutateAsync({ body: { data }, files }));
      allowLeaving();
      const isNews = is_published === 'PUBLISHED' && !published;
      const state = isNews ? { announcement: draftAnnouncement(webinar_id, data) } : undefined;
      void navigate(getTabUrl(is_published === 'PUBLISHED' ? 'upcoming' : 'unpublished'), {
        state,
      });
    },
  });
  if (props.saved !== saved && props.saved?.revision === form.revision) setSaved(props.saved);
  const allowLeaving = useLeaveGuard(form.dirty, discardChangesPrompt);

  async function save(nextStatus: PublishStatus): Promise<void> {
    // Render synchronously, because the validation schema depends on the status.
    flushSync(() => setStatus(nextStatus));
    const errorsJson = JSON.stringify(await form.validateForm());
    if (errorsJson === '{}') return setOpenDialog('confirm');
    // Submitting an invalid form sends nothing, but shows every field's error.
    await form.submitForm();
    if (errorsJson.includes(requiredMessage)) setOpenDialog('incomplete');
  }

  if (saved && (saved.pastWebinar || readOnlyReason) && !form.dirty)
    return <Navigate to={`/webinarAdminDetail?id=${saved.webinar_id}`} replace />;

  const close = () => setOpenDialog(undefined);
  const details = <DetailPanels saved={saved} menus={menus} now={now} locked={published} />;
  return (
    <Page
      width="reading"
      title={saved ? 'Edit webinar' : 'Create a new Webinar'}
      breadcrumb={[
        { label: 'Home', to: '/webinar' },
        { label: saved ? 'Edit webinar' : 'New Webinar' },
      ]}
    >
      {deleted && (
        <Notice tone="error">Another admin has deleted this webinar, so it cannot be saved.</Notice>
      )}
      <ReadOnlyNotice label="webinar" reason={readOnlyReason} />
      {isUnscheduledCopy(saved) && (
        <Notice>
          <strong>This is a new copy.</strong>
          <p>
            Give it a title, date, URL and accreditation number of its own. The teasers&apos; dates
            follow the date. Replace the invitation, and any picture that shows the old date.
          </p>
        </Notice>
      )}
      {published && !readOnlyReason && (
        <Notice>
          <strong>{onlyTeasersEditableMessage}</strong>
          <p>
            For the time, link, title or speakers, use Correct details on{' '}
            <Link to={`/webinarAdminDetail?id=${saved.webinar_id}`}>the webinar&apos;s page</Link>.
          </p>
          {openedAsDraft && (
            <p>
              It was published while you had it open. Anything that you typed outside Teasers is
              still shown below, but will not be saved.
            </p>
          )}
        </Notice>
      )}
      {!saved && <p>A draft needs only a title and a time. Publishing needs the rest.</p>}
      <Form form={form} label="Webinar">
        {!published && details}
        <Panel title="Teasers">
          <TeaserFields saved={saved} now={now} />
        </Panel>
        {!readOnlyReason && (
          <DialogActions>
            {!published && (
              <Button
                type={canPublish ? 'default' : 'primary'}
                onClick={() => void save('UNPUBLISHED')}
              >
                Save for now
              </Button>
            )}
            {canPublish && (
              <Button type="primary" onClick={() => void save('PUBLISHED')}>
                Save &amp; publish
              </Button>
            )}
          </DialogActions>
        )}
        {published && details}
      </Form>
      {openDialog === 'incomplete' && (
        <Dialog title="Please fill all compulsory fields" width={440} onClose={close}>
          <p>Each one that is missing is marked in red.</p>
          <DialogActions>
            <Button type="primary" onClick={close}>
              OK
            </Button>
          </DialogActions>
        </Dialog>
      )}
      {openDialog === 'confirm' && (
        <Confirm
          question={saved ? 'Save changes?' : 'Create webinar?'}
          onYes={form.submitForm}
          onClose={() => {
            (saved ? edit : create).cancel();
            close();
          }}
        >
          <p>
            {published ? 'Vets see each teaser from its release date.' : statusDescriptions[status]}
            {!canPublish && ' When it is ready, ask an admin to publish it.'}
          </p>
          <UploadProgress upload={saved ? edit : create} />
        </Confirm>
      )}
    </Page>
  );
}

const statusDescriptions: Record<PublishStatus, string> = {
  PUBLISHED: 'Vets will see it at once, and can enroll.',
  UNPUBLISHED: 'It stays a draft, which vets do not see.',
};
