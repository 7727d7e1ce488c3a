/** "1 h 5 min 20 sec", without the parts that are zero. */
export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  const parts = { h: Math.floor(whole / 3600), min: Math.floor(whole / 60) % 60, sec: whole % 60 };
  const nonZeroParts = Object.entries(parts).filter(([, amount]) => amount > 0);
  return nonZeroParts.map(([unit, amount]) => `${amount} ${unit}`).join(' ') || '0 sec';
}
