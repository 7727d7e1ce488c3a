export { ConversionPanel } from './ConversionPanel';
