import { bilingual, type Text } from '../locales/text';

const MONTH = new Intl.DateTimeFormat('en', { month: 'long', timeZone: 'UTC' });

/** A period's label in a table, such as 2019, 2019Q1, 2019-03 or 12, as a sentence names it. */
export function periodInWords(label: string): Text {
  const [, year, quarter, month, day] = /^((?:1[5-9]|2[0-4])\d\d)(?:Q([1-4])|-(\d\d)(?:-(\d\d))?)?$/.exec(label) ?? [];
  if (!year) return /^-?[\d.]+$/.test(label) ? bilingual(`period ${label}`, `第${label}期`) : label;
  if (quarter) return bilingual(`${year} Q${quarter}`, `${year}年第${quarter}季度`);
  if (!month) return bilingual(year, `${year}年`);
  // The financial year 2012-13 is spelt like a month.
  if (Number(month) > 12) return bilingual(label, `${label}年度`);
  const name = `${MONTH.format(Date.UTC(2000, Number(month) - 1))} ${year}`;
  const chinese = `${year}年${Number(month)}月`;
  return day ? bilingual(`${Number(day)} ${name}`, `${chinese}${Number(day)}日`) : bilingual(name, chinese);
}
