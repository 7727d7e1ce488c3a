import {
  compulsory,
  onlyTeasers,
  webinarForm,
  type WebinarForm,
} from '@vetportal/contract/webinars-form';
import { useLeaveGuard } from '@vetportal/module-kit';
import { Link, Navigate, useNavigate } from '@vetportal/module-kit/router';
import { discardQuestion } from '@vetportal/shared-ui/navigation';
import { Confirm, Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { Form, useEditForm } from '@vetportal/shared-ui/form';
import { Notice, Page, Panel } from '@vetportal/shared-ui/page';
import { UploadProgress } from '@vetportal/shared-ui/upload';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useAdminMenus, useAdminWebinar } from '../admin/api';
import { addressOf } from '../admin/tabs';
import { LoadedWebinar } from '../overview/LoadedWebinar';
import { useWebinarId } from '../overview/use-webinar-id';
import { useServerNow } from '../schedule/use-server-now';
import { useCreateWebinar, useEditWebinar } from './api';
import { DetailPanels, type FormSetting } from './DetailPanels';
import { TeaserFields } from './TeaserFields';
import { describeWebinar } from './describe';
import { filesOf, schemaFor, startingValues } from './values';

export default function WebinarFormPage(): ReactNode {
  const id = useWebinarId();
  const menus = useAdminMenus();
  const webinar = useAdminWebinar(id);
  const now = useServerNow(menus.data?.server_time, menus.dataUpdatedAt);
  // Wait for fresh data: a form filled from the cache could change while the admin is typing.
  if (webinar.isFetching && !webinar.isFetchedAfterMount) {
    return <div role="status" aria-label="Loading" data-loading />;
  }
  return (
    <LoadedWebinar query={menus}>
      {(offered) =>
        // If someone deletes the draft meanwhile, the form stays open with its unsaved input.
        id === null || webinar.data ? (
          <Editor
            key={id}
            saved={webinar.data}
            deleted={webinar.error?.status === 404}
            menus={offered}
            now={now}
          />
        ) : (
          <LoadedWebinar query={webinar}>{() => null}</LoadedWebinar>
        )
      }
    </LoadedWebinar>
  );
}

type Status = WebinarForm['is_published'];

function Editor(props: FormSetting & { deleted: boolean }): ReactNode {
  const { menus, now, deleted } = props;
  // The version that the form shows. It lags behind `props.saved` while a save may need a retry.
  const [saved, setSaved] = useState(props.saved);
  const [openedAsDraft] = useState(props.saved?.is_published === 'UNPUBLISHED');
  const [status, setStatus] = useState<Status>('UNPUBLISHED');
  const [asking, setAsking] = useState<'confirm' | 'incomplete'>();
  const navigate = useNavigate();
  const create = useCreateWebinar();
  const edit = useEditWebinar();
  const published = saved?.is_published === 'PUBLISHED';

  const form = useEditForm({
    schema: schemaFor(saved, now, status === 'PUBLISHED'),
    saved: props.saved,
    toValues: (webinar) => startingValues(webinar, menus),
    describe: describeWebinar,
    async onSubmit(_, { values: typed, revision }) {
      const values = published ? { ...startingValues(saved, menus), teaser: typed.teaser } : typed;
      const is_published = published ? 'PUBLISHED' : status;
      const data: WebinarForm = {
        ...webinarForm.cast(values, { stripUnknown: true }),
        is_published,
      };
      const { is_logo_deleted } = values;
      const files = filesOf(values);
      await (saved
        ? edit.mutateAsync({
            body: { data: { ...data, webinar_id: saved.webinar_id, revision }, is_logo_deleted },
            files,
          })
        : create.mutateAsync({ body: { data }, files }));
      allowLeaving();
      void navigate(addressOf(is_published === 'PUBLISHED' ? 'upcoming' : 'unpublished'));
    },
  });
  if (props.saved !== saved && props.saved?.revision === form.revision) setSaved(props.saved);
  const allowLeaving = useLeaveGuard(form.dirty, discardQuestion);

  async function save(chosen: Status): Promise<void> {
    // Render synchronously, because the validation schema depends on the status.
    flushSync(() => setStatus(chosen));
    const problems = JSON.stringify(await form.validateForm());
    if (problems === '{}') return setAsking('confirm');
    // Submitting an invalid form sends nothing, but shows every field's error.
    await form.submitForm();
    if (problems.includes(compulsory)) setAsking('incomplete');
  }

  if (saved?.pastWebinar && !form.dirty)
    return <Navigate to={`/webinarAdminDetail?id=${saved.webinar_id}`} replace />;

  const close = () => setAsking(undefined);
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
      {published && (
        <Notice>
          <strong>{onlyTeasers}</strong>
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
      <Form form={form} label="Webinar">
        {!published && details}
        <Panel title="Teasers">
          <TeaserFields saved={saved} now={now} />
        </Panel>
        <DialogActions>
          {!published && <Button onClick={() => void save('UNPUBLISHED')}>Save for now</Button>}
          <Button type="primary" onClick={() => void save('PUBLISHED')}>
            Save &amp; publish
          </Button>
        </DialogActions>
        {published && details}
      </Form>
      {asking === 'incomplete' && (
        <Dialog title="Please fill all compulsory fields" width={440} onClose={close}>
          <p>Each one that is missing is marked in red.</p>
          <DialogActions>
            <Button type="primary" onClick={close}>
              OK
            </Button>
          </DialogActions>
        </Dialog>
      )}
      {asking === 'confirm' && (
        <Confirm
          question={saved ? 'Save changes?' : 'Create webinar?'}
          onYes={form.submitForm}
          onClose={() => {
            (saved ? edit : create).cancel();
            close();
          }}
        >
          <p>{published ? 'Vets see each teaser from its release date.' : consequences[status]}</p>
          <UploadProgress upload={saved ? edit : create} />
        </Confirm>
      )}
    </Page>
  );
}

const consequences: Record<Status, string> = {
  PUBLISHED: 'Vets will see it at once, and can enroll.',
  UNPUBLISHED: 'It stays a draft, which vets do not see.',
};
