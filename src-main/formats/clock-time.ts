/** A time of day or a duration as hh:mm:ss. Almanac has no type for these, so they are text. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.round(Math.abs(milliseconds) / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return (milliseconds < 0 ? '-' : '') + parts.map((part) => String(part).padStart(2, '0')).join(':');
}
