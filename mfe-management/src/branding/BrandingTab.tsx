import { readBranding } from '@vetportal/contract/branding';
import { useAnswer } from '@vetportal/module-kit';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { BrandingForm } from './BrandingForm';

export default function BrandingTab(): ReactNode {
  return (
    <Answered query={useAnswer(readBranding)} skeleton={<RowSkeletons />}>
      {(saved) => <BrandingForm saved={saved} />}
    </Answered>
  );
}
