import type { Messages } from '../text';

export const messages = {
  'editions.matched': [
    'Differently worded headers were taken as one indicator: {matches}.',
    '以下措辞不同的表头已视为同一指标：{matches}。',
  ],
  'editions.match': ['“{name}” (also {others})', '“{name}”（又作 {others}）'],
  'editions.noSuchHeader': [
    'No table has the header “{name}”, so it was not matched.',
    '各表中都没有表头“{name}”，未作匹配。',
  ],
  'editions.bothPresent': [
    '“{name}” and “{other}” were kept apart, because one table has both.',
    '“{name}”与“{other}”出现在同一张表中，因此未合并。',
  ],
  'editions.breaks': [
    'These figures change by about a power of ten between editions, and were left as they are. Check the decimal point and the unit: {breaks}.',
    '以下数值在相邻两版之间相差约 10 的整数次幂倍，已按原样保留，请核对小数点和单位：{breaks}。',
  ],
  'editions.jump': [
    '“{name}” for {label} ({from} in {earlier}, {to} in {later})',
    '{label}的“{name}”（{earlier} 为 {from}，{later} 为 {to}）',
  ],
  'editions.columnJumps': [
    'most of “{name}” (from {earlier} to {later})',
    '“{name}”的大部分数值（{earlier} 至 {later}）',
  ],
  'editions.scanned': [
    'In “{name}”, these cells look like figures spoilt in scanning, and were left missing: {cells}. Correct them from the printed table.',
    '“{name}”中以下单元格疑为扫描识别错误，已设为缺失：{cells}。请对照原表更正。',
  ],
  'editions.title': ['Match Columns', '匹配指标'],
  'editions.open': ['Match Columns…', '匹配指标…'],
  'editions.hint': [
    'Headers between two lines become one column. The figures are from each table’s first row.',
    '两条横线之间的表头将合为一列。所示数值取自各表的第一行。',
  ],
  'editions.header': ['Header', '表头'],
  'editions.action': ['Merge or split', '合并或拆分'],
  'editions.absent': ['No such column', '无此列'],
  'editions.split': ['Split Off', '拆分'],
  'editions.splitOne': ['Split Off {name}', '拆分 {name}'],
  'editions.merge': ['Merge into…', '合并到…'],
  'editions.mergeOne': ['Merge {name} into', '将 {name} 合并到'],
  'editions.reset': ['Match Automatically', '恢复自动匹配'],
  'cli.import.lineUp': [
    'Headers that are one indicator when stacking, such as old=new. Repeat it for each; those given separately stay apart',
    '堆叠时属于同一指标的表头，如 旧名=新名。可多次指定，分开指定的表头不会合并',
  ],
} as const satisfies Messages;
