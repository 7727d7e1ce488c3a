import baseDayjs from 'dayjs';
// dayjs has no `exports` map, so Node finds a plugin only by its full file name.
import utc from 'dayjs/plugin/utc.js';

baseDayjs.extend(utc);

/**
 * dayjs with the utc plugin. This is a binding of its own because, under `sideEffects: false`, a
 * bundler follows a plain re-export past this file and the plugin is never installed.
 */
export const dayjs: typeof baseDayjs = baseDayjs;
