import fc from 'fast-check';
import { toUtc, toZone } from './zoned-times';

const now = new Date('2031-03-01T00:00Z');
const times = (webinar_date, webinar_start_time, webinar_end_time) => ({
  webinar_date,
  webinar_start_time,
  webinar_end_time,
});

test('a morning in Manila is the evening before in UTC', () => {
  expect(toUtc(times('2031-03-15', '07:30', '09:00'), 'Asia/Manila', now)).toEqual(
    times('2031-03-14', '23:30', '01:00'),
  );
  expect(toUtc(times('', '18:30', ''), 'Asia/Kolkata', now)).toEqual(times('', '13:00', ''));
});

test('what is typed in a zone reads the same when it is opened again', () => {
  const zones = fc.constantFrom('Asia/Kolkata', 'Asia/Manila', 'UTC', 'America/New_York');
  fc.assert(
    fc.property(zones, fc.nat(364), fc.integer({ min: 4, max: 23 }), (zone, day, hour) => {
      const date = new Date(Date.UTC(2031, 0, 1 + day)).toISOString().slice(0, 10);
      const typed = times(date, `${String(hour).padStart(2, '0')}:15`, '23:50');
      expect(toZone(toUtc(typed, zone, now), zone, now)).toEqual(typed);
    }),
    { seed: 1 },
  );
});
