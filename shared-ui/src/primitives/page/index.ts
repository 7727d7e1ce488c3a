export { Answered } from './Answered';
export { EmptyState } from './EmptyState';
export { LoadFailure } from './LoadFailure';
export { LinkButton } from './LinkButton';
export { Chip, Notice, Page, Panel } from './Page';
export { InlineLoadFailure } from './InlineLoadFailure';
export { Tabs, type Tab } from './Tabs';
export { useSidewaysPhone, useWideScreen } from './use-wide-screen';
