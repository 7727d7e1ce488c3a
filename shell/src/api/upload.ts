import type { HostActions } from '@vetportal/contract/host';

export const upload: HostActions['upload'] = () => Promise.reject(new Error('Not built yet'));
