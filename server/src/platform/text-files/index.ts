export { toWebVtt } from './captions';
export { decodeText } from './decode';
export { readRows, type Row } from './rows';
