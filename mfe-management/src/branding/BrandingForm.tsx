import { editBranding, sampleCertificate, type Branding } from '@vetportal/contract/branding';
import { maxLength } from '@vetportal/contract/limits';
import { defaultPortalName } from '@vetportal/contract/page-branding';
import { useApi, useHost, useLeaveGuard } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import { DownloadButton, saveFile } from '@vetportal/shared-ui/download';
import {
  describeFile,
  Form,
  SubmitButton,
  TextField,
  useEditForm,
} from '@vetportal/shared-ui/form';
import { discardChangesPrompt, leavesView } from '@vetportal/shared-ui/navigation';
import { Panel } from '@vetportal/shared-ui/page';
import { UploadProgress, useUploadAction } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import styles from './Branding.module.css';
import { ColorField } from './ColorField';
import { PictureField } from './PictureField';

const toValues = ({ portal_name, main_colour, signatory_name, signatory_title }: Branding) => ({
  portal_name,
  main_colour,
  signatory_name,
  signatory_title,
  logo: null as File | null,
  logo_philippines: null as File | null,
  signature: null as File | null,
  remove_logo: false,
  remove_logo_philippines: false,
  remove_signature: false,
});

// A logo's address differs from the last one's only in its query string.
const describeLogo = (url: string | null) => url && { text: 'A new picture', id: url };

const describe = (saved: Branding) => ({
  'Portal name': saved.portal_name,
  'Main colour': saved.main_colour,
  Logo: describeLogo(saved.logo_url),
  'Philippine logo': describeLogo(saved.logo_philippines_url),
  "Signatory's name": saved.signatory_name,
  "Signatory's title": saved.signatory_title,
  Signature: describeFile(saved.sas_signature),
});

export function BrandingForm({ saved }: { saved: Branding }): ReactNode {
  const { refreshBranding } = useHost();
  const api = useApi();
  const edit = useUploadAction(editBranding, withSuccessAlert('Branding saved'));
  const form = useEditForm({
    schema: editBranding.body,
    saved,
    toValues,
    describe,
    sharesRevision: true,
    async onSubmit(body, { values: { logo, logo_philippines, signature }, revision }) {
      await edit.mutateAsync({
        body: { ...body, revision },
        files: { logo, logo_philippines, signature },
      });
      // It is saved either way, and the next page load shows it.
      await refreshBranding?.().catch(() => undefined);
    },
  });
  useLeaveGuard(form.dirty, discardChangesPrompt, leavesView);

  return (
    <Form form={form} label="Branding">
      <div className={styles.panels}>
        <Panel title="Name and colour">
          <TextField
            name="portal_name"
            label="Portal name"
            placeholder={defaultPortalName}
            hint="Shown in the top bar, the browser's tab, mail and new certificates."
            maxLength={maxLength.portalName}
          />
          <ColorField name="main_colour" label="Main colour" />
        </Panel>
        <Panel title="Logos">
          <PictureField
            name="logo"
            label="Logo"
            savedUrl={saved.logo_url}
            hint="Any shape will do. A white logo is shown on the main colour."
          />
          <PictureField
            name="logo_philippines"
            label="Philippine logo"
            savedUrl={saved.logo_philippines_url}
            hint="For the .ph address, and for Philippine vets' mail and certificates."
          />
        </Panel>
        <Panel title="Signatory">
          <TextField
            name="signatory_name"
            label="Signatory's name"
            optional
            hint="Printed on new certificates. Those already issued do not change."
            maxLength={maxLength.personName}
          />
          <TextField
            name="signatory_title"
            label="Signatory's title"
            optional
            maxLength={maxLength.title}
          />
          <PictureField
            name="signature"
            label="Signature"
            savedUrl={saved.sas_signature}
            hint="A scan or a photo of dark ink on white paper."
          />
        </Panel>
      </div>
      <UploadProgress upload={edit} />
      <DialogActions>
        <DownloadButton
          disabled={form.dirty}
          save={async () => saveFile(await api(sampleCertificate), 'sample-certificates.pdf')}
        >
          Sample certificates
        </DownloadButton>
        <SubmitButton disabled={!form.dirty}>Save</SubmitButton>
      </DialogActions>
    </Form>
  );
}
