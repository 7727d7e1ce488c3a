import { vetHome } from '@vetportal/contract/home';
import { read } from '@vetportal/module-kit/reads';

export default [read(vetHome)];
