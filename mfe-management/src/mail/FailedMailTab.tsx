import {
  CardGrid,
  ListControls,
  ListResults,
  RowSkeletons,
  useList,
} from '@vetportal/shared-ui/list';
import { Button } from 'antd';
import { MailCheck, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFailedMail, useResendAll } from './api';
import { FailedLetterCard } from './FailedLetterCard';

export default function FailedMailTab(): ReactNode {
  const list = useList();
  const letters = useFailedMail(list);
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
            disabled={!letters.data?.count}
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
        query={letters}
        skeleton={<RowSkeletons />}
        empty={{
          icon: MailCheck,
          title: 'No failed mail',
          hint: 'Mail that the mail server did not take is listed here, with the reason.',
        }}
      >
        {(rows) => (
          <CardGrid>
            {rows.map((letter) => (
              <FailedLetterCard key={letter.id} letter={letter} />
            ))}
          </CardGrid>
        )}
      </ListResults>
    </>
  );
}
