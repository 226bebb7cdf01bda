// How a unit is told from the rest of a heading.

const HAN_UNIT =
  /^(?:[十百千万萬亿億兆]*(?:美|欧|日|港)?(?:元|円|人次?|人年|户|戶|个|家|件|项|台|部|套|辆|艘|架|头|只|张|册|所|座|次|起|例|床|箱|吨|噸|公斤|斤|克|毫克|升|毫升|亩|公顷|兆瓦|(?:平方|立方)?(?:公里|[千厘毫分微]?米)|瓦时?|瓦小时|伏|安|帕|度|摄氏度|岁|年|月|天|日|小时|分钟?|秒|倍|点|百分点|标准煤|标准箱|万|亿)[/·每]?){1,4}$/;
const SYMBOL =
  /^(?:[%‰°℃℉$€£¥]|°[CFK]|[kMGTcmµμnhd]?(?:m|g|s|[lL]|W|Wh|V|A|Pa|J|N|Hz|Ω|mol|bar)|t|h|d|K|ha|hm|min|sec|hrs?|yrs?|ft|in|lbs?|oz|mi|mph|psi|rpm|pp[mb]|dB|deg[CF]?|rad|kcal|USD|US\$|EUR|CNY|RMB|GBP|JPY)(?:\^?-?[23²³1])?$/;
const UNIT_WORD =
  /^(?:[\d,]+|of|per|percent|prozent|anzahl|number|(?:thousand|million|billion|yuan|dollar|euro|person|household|unit|piece|ton|tonne|hectare|year|month|day|hour|minute|second|degree|met(?:er|re)|time|head|set|item|case|man)s?|sq|cu|sce|current|constant|in|mn|mln|bn|people|trillions?)$/i;

const ABBREVIATED = /^(?:[$€£¥]?\s?['’]000s?|000s|[$€£¥]\s?(?:[mbk]|mn|bn))$/i;

export function isUnit(text: string): boolean {
  if (text.length > 32 || /^(?:19|20)\d\d\s*年?$/.test(text)) return false;
  if (ABBREVIATED.test(text)) return true;
  const plain = text.replaceAll('％', '%').replaceAll('／', '/');
  if (/[=＝]\s*100$/.test(plain) || HAN_UNIT.test(plain.replace(/\s/g, ''))) return true;
  const words = plain.split(/[\s/·•*.]+|-(?!\d)/).filter(Boolean);
  const isWord = (word: string): boolean => SYMBOL.test(word) || UNIT_WORD.test(word) || HAN_UNIT.test(word);
  return /[^\d\s,./-]/.test(plain) && words.length > 0 && words.every(isWord);
}

/** Splits "产量(万吨)" into the caption and its unit. Other brackets, as in "县(市、区)", stay in the caption. */
export function splitUnit(text: string): [caption: string, unit: string] {
  const brackets = /[(（[]([^()（）[\]]{1,32})[)）\]]$/.exec(text);
  const unit = brackets?.[1].trim() ?? '';
  return brackets && isUnit(unit) ? [text.slice(0, brackets.index).trim(), unit] : [text, ''];
}
