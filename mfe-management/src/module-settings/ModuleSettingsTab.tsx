import type { DataSchema, SettingsDeclaration } from '@vetportal/contract/data';
import { withDefaults } from '@vetportal/contract/data-values';
import type { ModuleSettings } from '@vetportal/contract/module-data';
import { useLeaveGuard } from '@vetportal/module-kit';
import { SchemaFields, useSchemaForm } from '@vetportal/shared-ui/data';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import { Form, SubmitButton } from '@vetportal/shared-ui/form';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { discardChangesPrompt, leavesView } from '@vetportal/shared-ui/navigation';
import { Answered, EmptyState, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useModuleSettings, useSaveModuleSettings } from './api';
import styles from './ModuleSettings.module.css';

export default function ModuleSettingsTab(): ReactNode {
  return (
    <Answered query={useModuleSettings()} skeleton={<RowSkeletons count={3} />}>
      {(modules) =>
        modules.length === 0 ? (
          <EmptyState title="No module has settings" />
        ) : (
          <div className={styles.panels}>
            {modules.map((each) => (
              <Panel key={each.module} title={each.module}>
                <SettingsForm
                  key={Object.keys(each.declaration.schema.properties).join()}
                  {...each}
                />
              </Panel>
            ))}
          </div>
        )
      }
    </Answered>
  );
}

/** Puts the fields in the module's order. Only a text whose default is empty may be left empty. */
function toFormSchema({ schema, order = [] }: SettingsDeclaration): DataSchema {
  const fields = Object.entries(schema.properties).toSorted(
    ([a], [b]) => order.indexOf(a) - order.indexOf(b),
  );
  const required = fields.filter(([, field]) => field.default !== '').map(([name]) => name);
  return { type: 'object', properties: Object.fromEntries(fields), required };
}

function SettingsForm({ module, declaration, data, revision }: ModuleSettings): ReactNode {
  const save = useSaveModuleSettings();
  const schema = toFormSchema(declaration);
  const current = withDefaults(declaration, data);
  const form = useSchemaForm({
    schema,
    saved: { ...current, revision },
    onSubmit(values, seenRevision) {
      // Only the changes, so that a setting that nobody has touched follows the module's default.
      const changes = Object.entries(values)
        .filter(([name, value]) => JSON.stringify(value ?? '') !== JSON.stringify(current[name]))
        .map(([name, value]) => [name, value ?? null] as const);
      return save.mutateAsync({
        body: { module, revision: seenRevision, data: Object.fromEntries(changes) },
      });
    },
  });
  useLeaveGuard(form.dirty, discardChangesPrompt, leavesView);

  return (
    <Form form={form} label={`Settings of ${module}`}>
      <SchemaFields schema={schema} />
      <DialogActions>
        <SubmitButton disabled={!form.dirty}>Save</SubmitButton>
      </DialogActions>
    </Form>
  );
}
