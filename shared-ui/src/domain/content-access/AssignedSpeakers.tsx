import {
  listSpeakers,
  type Assignment,
  type ContentAccess,
  type SpeakerAccount,
} from '@vetportal/contract/speakers';
import { useAnswer, useCan } from '@vetportal/module-kit';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../primitives/button/Button';
import { NativeSelect } from '../../primitives/form/NativeSelect';
import { InlineLoadFailure } from '../../primitives/page/InlineLoadFailure';
import { Panel } from '../../primitives/page/Page';
import styles from './AssignedSpeakers.module.css';

interface Props {
  label: 'course' | 'webinar';
  content: ContentAccess;
  isSaving: boolean;
  onChange: (assignment: Assignment) => void;
}

/** Shows an admin who a course or webinar is assigned to, and lets them change that. */
export function AssignedSpeakers({ label, content, isSaving, onChange }: Props): ReactNode {
  const { assigned_speakers: assigned } = content;
  const canChange = content.read_only_reason === null;
  if (!useCan('content.manage') || (!canChange && assigned.length === 0)) return null;

  return (
    <Panel title="Assigned speakers">
      <p className={styles.note}>
        A speaker can edit this {label} while it is a draft, see its totals and reply to its
        queries. They cannot publish it or see any vet&apos;s details.
      </p>
      {assigned.length > 0 && (
        <ul className={styles.speakers} aria-label="Assigned speakers">
          {assigned.map(({ speaker_account_id, name, email }) => (
            <li key={speaker_account_id}>
              <div>
                <strong>{name || email}</strong>
                {name && <p className={styles.note}>{email}</p>}
              </div>
              {canChange && (
                <Button
                  type="text"
                  icon={<X size={18} />}
                  aria-label={`Unassign ${name || email}`}
                  title="Unassign"
                  disabled={isSaving}
                  onClick={() => onChange({ speaker_account_id, assigned: false })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {canChange && <SpeakerPicker {...{ assigned, isSaving, onChange }} />}
    </Panel>
  );
}

type PickerProps = Pick<Props, 'isSaving' | 'onChange'> & { assigned: SpeakerAccount[] };

function SpeakerPicker({ assigned, isSaving, onChange }: PickerProps): ReactNode {
  const speakers = useAnswer(listSpeakers);
  const [chosenId, setChosenId] = useState('');
  if (!speakers.data) {
    return (
      <InlineLoadFailure query={speakers}>The speakers could not be loaded.</InlineLoadFailure>
    );
  }
  const assignedIds = assigned.map((each) => each.speaker_account_id);
  const options = speakers.data
    .filter((each) => !assignedIds.includes(each.speaker_account_id))
    .map(({ speaker_account_id: id, name, email }) => ({
      value: String(id),
      label: name ? `${name} (${email})` : email,
    }));
  if (options.length === 0) {
    return (
      <p className={styles.note}>
        There is no {assigned.length > 0 && 'other '}speaker to assign. A master admin invites them
        under Management.
      </p>
    );
  }
  const value = options.some((option) => option.value === chosenId) ? chosenId : '';

  return (
    <div className={styles.picker}>
      <NativeSelect
        aria-label="Speaker to assign"
        placeholder="Choose a speaker"
        options={options}
        value={value}
        onChange={({ target }) => setChosenId(target.value)}
      />
      <Button
        disabled={!value || isSaving}
        onClick={() => {
          onChange({ speaker_account_id: Number(value), assigned: true });
          setChosenId('');
        }}
      >
        Assign
      </Button>
      <p className={styles.note}>They are told by e-mail.</p>
    </div>
  );
}
