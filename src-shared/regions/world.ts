// Countries and territories by ISO 3166, with their names from i18n-iso-countries and from the runtime's Unicode CLDR.
import codes from 'i18n-iso-countries/codes.json';
import english from 'i18n-iso-countries/langs/en.json';
import chinese from 'i18n-iso-countries/langs/zh.json';
import type { Region } from './region';

/** Former names, and those that the World Bank and the United Nations print. */
const OTHER_NAMES: Record<string, string[]> = {
  BO: ['Bolivia (Plurinational State of)'],
  CD: ['Congo, Dem. Rep.', 'Congo, Democratic Republic of the', 'DR Congo', 'Zaire', '刚果民主共和国', '扎伊尔'],
  CG: ['Congo, Rep.', '刚果共和国'],
  CN: ['Mainland China', 'China, mainland', '中华人民共和国', '中国大陆', '中国内地'],
  CV: ['Cabo Verde'],
  CZ: ['Czech Republic', 'Czechia', '捷克共和国'],
  EG: ['Egypt, Arab Rep.', '阿拉伯埃及共和国'],
  FM: ['Micronesia, Fed. Sts.', 'Micronesia (Federated States of)'],
  GB: ['United Kingdom of Great Britain and Northern Ireland', '联合王国'],
  HK: ['Hong Kong, China', 'China, Hong Kong SAR', 'Hong Kong SAR', '中国香港'],
  IR: ['Iran, Islamic Rep.', 'Iran (Islamic Republic of)', '伊朗伊斯兰共和国'],
  KG: ['Kyrgyz Republic'],
  KP: ['Korea, Dem. People’s Rep.', 'Democratic People’s Republic of Korea', '朝鲜民主主义人民共和国'],
  KR: ['Korea, Rep.', '大韩民国'],
  LA: ['Lao PDR'],
  MD: ['Republic of Moldova'],
  MK: ['Macedonia, FYR', 'North Macedonia', '马其顿'],
  MM: ['Burma'],
  MN: ['蒙古国'],
  MO: ['Macau', 'Macao, China', 'China, Macao SAR', 'Macao SAR', '中国澳门'],
  NL: ['Netherlands (Kingdom of the)'],
  PR: ['Puerto Rico (US)'],
  PS: ['West Bank and Gaza'],
  RU: ['Russian Federation', '俄罗斯联邦'],
  SK: ['Slovak Republic', '斯洛伐克共和国'],
  SO: ['Somalia, Fed. Rep.'],
  SZ: ['Swaziland'],
  TR: ['Turkey', 'Türkiye'],
  TW: ['Taiwan, China', 'Chinese Taipei', '中国台湾', '台湾地区'],
  VE: ['Venezuela, RB', 'Venezuela (Bolivarian Republic of)'],
  VN: ['Viet Nam'],
  YE: ['Yemen, Rep.', '也门共和国'],
};
const WORLD_BANK_CODES: Record<string, string[]> = { XK: ['XKX'], RO: ['ROM'], CD: ['ZAR'] };

/** These have codes in GB/T 2260 too, and China's yearbooks list them after the provinces. */
const IN_BOTH_LISTS: Record<string, Pick<Region, 'name' | 'fullName'> & { number: number }> = {
  TW: { number: 71, name: ['Taiwan', '台湾'], fullName: '台湾省' },
  HK: { number: 81, name: ['Hong Kong', '香港'], fullName: '香港特别行政区' },
  MO: { number: 82, name: ['Macao', '澳门'], fullName: '澳门特别行政区' },
};

const namesIn = ({ countries }: { countries: Record<string, string | string[]> }, code: string): string[] =>
  [countries[code] ?? []].flat();

export function countries(): Region[] {
  const usual = ['en', 'zh'].map((language) => new Intl.DisplayNames(language, { type: 'region' }));
  return codes.map(([two, three]) => {
    const [en, zh] = usual.map((names) => names.of(two)!);
    const { number, ...own } = IN_BOTH_LISTS[two] ?? { name: [en, zh], fullName: zh };
    return {
      code: three,
      kinds: number ? ['country', 'province'] : ['country'],
      ...own,
      otherNames: [en, zh, ...namesIn(english, two), ...namesIn(chinese, two), ...(OTHER_NAMES[two] ?? [])],
      otherCodes: [two, ...(WORLD_BANK_CODES[two] ?? []), ...(number ? [`${number}`, `${number}0000`] : [])],
    };
  });
}
