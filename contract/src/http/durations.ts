import { deferFormat } from '../host/placeholders';

/** "1 h 5 min 20 sec", without the parts that are zero. */
export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  const parts = { h: Math.floor(whole / 3600), min: Math.floor(whole / 60) % 60, sec: whole % 60 };
  const nonZeroParts = Object.entries(parts).filter(([, amount]) => amount > 0);
  return nonZeroParts.map(([unit, amount]) => `${amount} ${unit}`).join(' ') || '0 sec';
}

/** A length to choose by, to the nearest minute: "21 min", "1 h 10 min". Below one, "40 sec". */
export function formatLength(seconds: number): string {
  return (
    deferFormat(seconds, 'length') ??
    formatDuration(seconds < 60 ? seconds : Math.round(seconds / 60) * 60)
  );
}
