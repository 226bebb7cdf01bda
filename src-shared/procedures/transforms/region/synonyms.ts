import { called } from '@shared/help/synonym';

export const synonyms = [
  called('gazetteer; country code; ISO code; administrative code', '行政区划代码; 地区代码; 国家代码; 所属省份'),
  called('east, central and west', '东中西部; 三大地带', { add: ['three-zones'] }),
  called('Yangtze River Economic Belt', '长江经济带', { add: ['yangtze'] }),
  called('Yellow River basin', '黄河流域', { add: ['yellow-river'] }),
];
