// What statistical tables call their parts, in the languages of the publishers that users meet.

const HAN = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const HAS_HAN = new RegExp(`[${HAN}]`, 'u');
const SPACED_OUT = new RegExp(String.raw`^#?\s*[${HAN}](?:\s+[${HAN}])+$`, 'u');
const SPACE_WITHIN_HAN = new RegExp(String.raw`(?<=[${HAN}])\s+(?=[${HAN}])`, 'gu');

export const hasHan = (text: string): boolean => HAS_HAN.test(text);

/** Whether a Chinese caption has its English under it, where the next column's Chinese is only beginning. */
export const isTranslated = (caption: string, below: string, besideBelow: string): boolean =>
  hasHan(caption) && /^[A-Z][a-z ]+$/i.test(below) && hasHan(besideBelow);

/** Closes up a name that was spaced out to fill its cell (北  京), and nothing else. */
export const closeUp = (text: string): string => (SPACED_OUT.test(text) ? text.replace(/\s+/g, '') : text);

export const withoutHanSpaces = (text: string): string => text.replace(/\s+/g, ' ').replace(SPACE_WITHIN_HAN, '');

/** Joins the parts of a wrapped phrase: Chinese needs no space. */
export function rejoin(first: string, second: string): string {
  const closed = !first || !second || (!second.startsWith('#') && hasHan(first.slice(-1) + second[0]));
  return closed ? first + second : `${first} ${second}`;
}

export const CONTINUED =
  /^.{0,24}?(?:续\s*表|續\s*表|[(（]\s*(?:续|續|続き|つづき)\s*\d*\s*[)）])|^(?:table.{0,80})?\W*\b(?:continued|cont'd)\b.{0,12}$/is;
export const TABLE_NUMBER =
  /^(?:(?:附?表|table|tab\.|tabelle)\s*[a-z]?\d+(?:[-–—－.]\d+)*|\d+(?:[-–—－]\d+)+(?=\s*[^\d\s岁-]))[\s.:：]*/i;
export const UNIT_LINE = /^[(（]?\s*(?:(?:计量|金额)?单\s*位|單\s*位|単\s*位|units?|einheit)\s*[:：]\s*(.*?)$/is;
export const INDICATOR_LINE = /^(?:指标|指標|indicator)\s*[:：]\s*(.+)$/i;
export const NOTE_HEADING =
  /^[(（]?(?:[附备備]?[注註]释?|说明|說明|(?:资料|数据|資料)?[来來]源|资料|資料|出典|出所|(?:foot)?notes?|(?:data )?sources?|quelle|stand|fuente|last updated?|data from database)\s*\d*\s*[:：)）]/i;
export const NOTE_SIGN = /^(?:[*†※①-⑳©]|_{3,}|# |\[\d\d?\] |\(?[\da-z]\d?[).]? .{20,}[.。]$)/;
export const RULE = /^[-=_+`─━:| ]{3,}$/;
/** Heads the row that numbers the columns of a Chinese form. */
export const COLUMN_NUMBERS = /^(?:甲|栏次|栏目|序号)$/;
export const UNIT_HEADING = /^(?:(?:计量)?单位|單位|単位|units?|einheit)+$/;
export const SAYS_NO_UNIT = /^(?:没有单位|无单位)$/;
export const NO_UNIT = /^(?:[-–—#]*|没有单位|无单位|无)$/;
export const SERIES_NAME = /^(?:指标名称|指标|名称|title|name|seriesname|description|indicator)$/;
export const SERIES_ATTRIBUTE = /^(?:units?|frequency|单位|频率|频度)$/;
export const TIME_HEADING = /^(?:time|time period|year|年份|时间)$/i;
export const CODE_HEADING = /code|\bid\b|\bno\b|代码|编码|编号|序号|コード/i;
export const FIELD_CODE = /^[A-Za-z][\w.]*$/;
export const DATE_HEADING = /(?:^|[^a-z])date(?:time)?(?:$|[^a-z])|日期|年月|^(?:时间|月份|month|datum)$/i;

/** Names for the columns that reshaping adds, in the language of the table. */
export function addedNames(sample: string): Record<'year' | 'period' | 'value' | 'section' | 'source', string> {
  return hasHan(sample)
    ? { year: '年份', period: '时间', value: '数值', section: '分组', source: '来源' }
    : { year: 'Year', period: 'Period', value: 'Value', section: 'Section', source: 'Source' };
}
