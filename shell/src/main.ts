import { waitForVetPage } from './prerender/wait-for-vet-page';

// In this same file, but not run until then.
void waitForVetPage().then(() => import(/* webpackMode: "eager" */ './start'));
