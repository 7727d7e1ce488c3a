import { toWebVtt } from './captions';
import { decodeText } from './decode';

export const readCaptions = (file: Buffer): string => toWebVtt(decodeText(file));
