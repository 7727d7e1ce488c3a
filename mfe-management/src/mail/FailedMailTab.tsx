import { Button } from '@vetportal/shared-ui/button';
import {
  CardGrid,
  ListControls,
  ListResults,
  RowSkeletons,
  useList,
} from '@vetportal/shared-ui/list';
import { MailCheck, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFailedMail, useResendAll } from './api';
import { FailedEmailCard } from './FailedEmailCard';

export default function FailedMailTab(): ReactNode {
  const list = useList();
  const emails = useFailedMail(list);
  const resendAll = useResendAll();

  return (
    <>
      <ListControls
        list={list}
        searchPlaceholder="Search failed mail..."
        actions={
          <Button
            type="primary"
            icon={<Send size={18} />}
            disabled={!emails.data?.count}
            loading={resendAll.isPending}
            onClick={() => {
              resendAll.mutate({});
            }}
          >
            Send all again
          </Button>
        }
      />
      <ListResults
        list={list}
        noun="e-mail"
        query={emails}
        skeleton={<RowSkeletons />}
        empty={{
          icon: MailCheck,
          title: 'No failed mail',
          hint: 'Mail that the mail server did not take is listed here, with the reason.',
        }}
      >
        {(rows) => (
          <CardGrid>
            {rows.map((email) => (
              <FailedEmailCard key={email.id} email={email} />
            ))}
          </CardGrid>
        )}
      </ListResults>
    </>
  );
}
