export { queries } from './tables';
