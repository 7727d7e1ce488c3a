import {
  listCertificateSettings,
  saveCertificateSettings,
  type CertificateSettings,
} from '@vetportal/contract/certificate-waits';
import { maxAccreditationLength } from '@vetportal/contract/credit';
import { useAnswer } from '@vetportal/module-kit';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import {
  CheckboxField,
  Form,
  SubmitButton,
  TextField,
  useEditForm,
} from '@vetportal/shared-ui/form';
import { pluralize } from '@vetportal/shared-ui/format';
import { Answered, Notice, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useActionWithServerMessage } from './api';

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const settings = useAnswer(listCertificateSettings);
  return (
    <Dialog title="Certificate settings" width={680} fullOnPhone onClose={onClose}>
      <p>
        These apply to certificates issued from now on. Where licence details are required, a
        certificate with credit waits until the vet has given them, and keeps the day on which it
        was earned.
      </p>
      <Answered query={settings}>
        {(all) => all.map((each) => <SettingsForm key={each.country} settings={each} />)}
      </Answered>
    </Dialog>
  );
}

function SettingsForm({ settings }: { settings: CertificateSettings }): ReactNode {
  const { country, waiting_count: waitingCount } = settings;
  const save = useActionWithServerMessage(saveCertificateSettings);
  const form = useEditForm({
    schema: saveCertificateSettings.body,
    saved: settings,
    toValues: ({ provider_accreditation_number, licence_required }) => ({
      country,
      provider_accreditation_number,
      licence_required,
    }),
    describe: (saved) => ({
      "Provider's accreditation number": saved.provider_accreditation_number,
      'Licence details': saved.licence_required ? 'Required' : 'Not required',
    }),
    onSubmit: (body, { revision }) => save.mutateAsync({ body: { ...body, revision } }),
  });

  return (
    <Panel title={country}>
      <Form form={form} label={`Certificate settings for ${country}`}>
        <TextField
          name="provider_accreditation_number"
          label="Provider's accreditation number"
          hint="Your organisation's own. Each course and webinar has a number of its own too."
          maxLength={maxAccreditationLength}
          autoComplete="off"
          optional
        />
        <CheckboxField
          name="licence_required"
          label="Require a registration number and a licence expiry date for credit"
        />
        {waitingCount > 0 && (
          <Notice>
            Waiting for these details: {pluralize(waitingCount, 'certificate')}. Turning the
            requirement off ends that wait.
          </Notice>
        )}
        <DialogActions>
          <SubmitButton disabled={!form.dirty}>Save</SubmitButton>
        </DialogActions>
      </Form>
    </Panel>
  );
}
