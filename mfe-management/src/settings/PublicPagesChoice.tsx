import { editOrganisation, type Organisation } from '@vetportal/contract/organisation';
import { useAction, useHost } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { useState, type ReactNode } from 'react';

const describeSaved = ({ public_pages }: Organisation) =>
  `Public pages are ${public_pages ? 'on' : 'off'}`;

export function PublicPagesChoice({ isOn }: { isOn: boolean }): ReactNode {
  const { refreshBranding } = useHost();
  const edit = useAction(editOrganisation, withSuccessAlert(describeSaved));
  const [wanted, setWanted] = useState<boolean>();

  async function save(): Promise<void> {
    await edit.mutateAsync({ body: { public_pages: wanted } });
    await refreshBranding?.().catch(() => undefined);
  }

  return (
    <>
      <p>
        {isOn
          ? 'They are on. Anyone can see the title, picture, description, outline and speakers of what you publish. Lessons, files and meeting links still need a login.'
          : 'They are off. A visitor who follows a link to a course, webinar or article is asked to log in first.'}
      </p>
      <div>
        <Button onClick={() => setWanted(!isOn)}>Turn {isOn ? 'off' : 'on'} public pages</Button>
      </div>
      {wanted !== undefined && (
        <Confirm
          question={`Turn ${wanted ? 'on' : 'off'} public pages?`}
          onYes={save}
          onClose={() => setWanted(undefined)}
        >
          <p>
            {wanted
              ? 'Visitors, search engines and chat apps will see what each published course, webinar and article is about. Drafts stay hidden.'
              : 'Links that were shared will lead to the login page. Search engines may keep what they have seen for a while.'}
          </p>
        </Confirm>
      )}
    </>
  );
}
