import { countries } from '@vetportal/contract/countries';
import { roleLabels, roles, type Role } from '@vetportal/contract/permissions';
import { CheckboxGroupField, SelectField } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';

const options = roles.map((value) => ({ value, label: roleLabels[value] }));

const hints: Record<Role, string> = {
  master: 'Can do everything in every country, and manages admins, settings and releases.',
  admin: 'Manages vets, content, queries and reports in their countries.',
  speaker:
    "Edits the drafts assigned to them, and replies to queries about that content. Publishes nothing, and sees no vet's details.",
};

/** The form's `role` and `countries`. `role` is the present choice. */
export function RoleFields({ role }: { role: Role | '' }): ReactNode {
  return (
    <>
      <SelectField name="role" label="Role" options={options} hint={role && hints[role]} />
      {role === 'admin' && (
        <CheckboxGroupField name="countries" label="Countries" options={countries} />
      )}
    </>
  );
}
