import { useList } from '@vetportal/shared-ui/list';
import { Button } from 'antd';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { InviteDialog } from './InviteDialog';
import { UserList } from '../users/UserList';

export default function AdminsTab(): ReactNode {
  const [inviting, setInviting] = useState(false);
  return (
    <>
      <UserList
        status="Admin"
        list={useList()}
        decisions={['remove']}
        empty={{ title: 'No data found' }}
        actions={
          <Button type="primary" icon={<UserPlus size={18} />} onClick={() => setInviting(true)}>
            Invite Admin
          </Button>
        }
      />
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </>
  );
}
