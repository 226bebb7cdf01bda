import type { Messages } from '@shared/locales/text';

export const messages = {
  region: ['Region Codes and Groups', '地区代码与分区'],
  'region.help': [
    'Add each region’s code, standard name, province or grouping, such as east, central and west.',
    '添加各地区的代码、规范名称、所属省份，或东中西部等分区。',
  ],
  'region.methods': [
    'The regions in {variables} were identified by name or code.',
    '按名称或代码识别 {variables} 中的各地区。',
  ],
  'region.variables': ['Region', '地区'],
  'region.variables.help': [
    'The names or codes of provinces, prefectures or countries.',
    '省份、地级行政区或国家的名称或代码。',
  ],
  'region.add': ['Columns to add', '添加的列'],
  'region.add.help': ['The groupings apply only to places in China.', '各种分区仅适用于中国的地区。'],
  'region.add.code': ['Code', '代码'],
  'region.add.name': ['Short Chinese name', '简称'],
  'region.add.full-name': ['Full Chinese name', '全称'],
  'region.add.english': ['English name', '英文名称'],
  'region.add.province': ['Province', '所属省份'],
  'region.add.three-zones': ['Three zones', '东中西部'],
  'region.add.four-regions': ['Four regions', '四大板块'],
  'region.add.yangtze': ['Yangtze River Economic Belt', '长江经济带'],
  'region.add.yellow-river': ['Yellow River basin', '黄河流域'],
  'region.methods.code': [
    'Codes follow GB/T 2260 for provinces and prefectures, and ISO 3166 for countries.',
    '省级和地级行政区的代码依据 GB/T 2260，国家和地区的代码依据 ISO 3166。',
  ],
  'region.methods.names': ['These columns were added: {names}.', '添加了以下各列：{names}。'],
  'region.methods.grouping': ['{name} grouped the provinces as follows: {groups}.', '{name} 的划分为：{groups}。'],
  'region.methods.group': ['{name} ({provinces})', '{name}（{provinces}）'],
  'region.nothingChosen': ['Choose at least one column to add.', '请至少选择一项要添加的内容。'],
  'region.notRegions': [
    '{name} does not hold the names or codes of provinces, prefectures or countries.',
    '{name} 的内容不是省份、地级行政区或国家的名称或代码。',
  ],
  'region.unknown': [
    'These are not known regions, so their cells are empty: {names}.',
    '以下名称不是已知的地区，相应单元格留空：{names}。',
  ],
  'region.shared': [
    'More than one place has each of these names, so their cells are empty: {names}. Write them in full, as in 吉林市.',
    '以下名称对应不止一个地区，相应单元格留空：{names}。请写出全称，如“吉林市”。',
  ],
  'regions.matched': ['These names were taken as the same regions: {pairs}.', '以下名称已视为同一地区：{pairs}。'],
  'regions.nearMatched': [
    'These names were taken as misspellings, each being the only one left over: {pairs}.',
    '以下名称是唯一未能匹配者，已按错别字处理：{pairs}。',
  ],
} as const satisfies Messages;
