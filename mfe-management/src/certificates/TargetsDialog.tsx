import {
  cpdTargets,
  maxTargetNoteLength,
  setCpdTarget,
  type CpdTarget,
} from '@vetportal/contract/cpd';
import { useAnswer } from '@vetportal/module-kit';
import { Dialog, DialogActions } from '@vetportal/shared-ui/dialog';
import { FieldRow, Form, SubmitButton, TextField, useEditForm } from '@vetportal/shared-ui/form';
import { formatDay } from '@vetportal/shared-ui/format';
import { Answered, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useActionWithServerMessage } from './api';

export function TargetsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const targets = useAnswer(cpdTargets);
  return (
    <Dialog title="CPD targets" width={820} fullOnPhone onClose={onClose}>
      <p>
        Vets see their progress toward their country&apos;s target, and are warned by e-mail if they
        are short before their renewal date. Enter what the regulator now requires, or leave the
        target empty to show none. A vet&apos;s cycle ends on their renewal date. For those who have
        entered none, it follows the first day, or else is the months up to today.
      </p>
      <Answered query={targets}>
        {(all) => all.map((target) => <TargetForm key={target.country} target={target} />)}
      </Answered>
    </Dialog>
  );
}

function TargetForm({ target }: { target: CpdTarget }): ReactNode {
  const { country } = target;
  const save = useActionWithServerMessage(setCpdTarget);
  const form = useEditForm({
    schema: setCpdTarget.body,
    saved: target,
    toValues: ({ credit, cycle_months, cycle_start, note }) => ({
      country,
      credit: String(credit ?? ''),
      cycle_months: String(cycle_months ?? ''),
      cycle_start,
      note,
    }),
    describe: ({ credit, cycle_months, cycle_start, note }) => ({
      'Target in credits': credit,
      'Cycle in months': cycle_months,
      'First day of a cycle': cycle_start && formatDay(cycle_start),
      'Note for vets': note,
    }),
    onSubmit: (body, { revision }) => save.mutateAsync({ body: { ...body, revision } }),
  });

  return (
    <Panel title={country}>
      <Form form={form} label={`CPD target for ${country}`}>
        <FieldRow>
          <TextField name="credit" label="Target in credits" inputMode="decimal" />
          <TextField name="cycle_months" label="Cycle in months" inputMode="numeric" />
          <TextField name="cycle_start" label="First day of a cycle" type="date" optional />
        </FieldRow>
        <TextField
          name="note"
          label="Note for vets"
          hint="Shown beside the target, such as who requires it"
          maxLength={maxTargetNoteLength}
          optional
        />
        <DialogActions>
          <SubmitButton disabled={!form.dirty}>Save</SubmitButton>
        </DialogActions>
      </Form>
    </Panel>
  );
}
