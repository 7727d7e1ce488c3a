import { defaultBrandColors } from '@vetportal/contract/brand-colors';
import type { Db } from '../db/database';
import type { Email } from './email';

/** How mail presents the portal. */
export interface MailBrand {
  /** Null for the default name. Otherwise it also replaces the name in MAIL_FROM. */
  name: string | null;
  color: string;
  logo: { url: string; width: number; height: number } | null;
}

export const defaultMailBrand: MailBrand = {
  name: null,
  color: defaultBrandColors.primary,
  logo: null,
};

/** Without a recipient, the logo is the main one. */
export type LoadMailBrand = (db: Db, email?: Pick<Email, 'to' | 'country'>) => Promise<MailBrand>;
