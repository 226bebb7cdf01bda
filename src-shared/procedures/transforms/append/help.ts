import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Add another dataset’s rows, such as a later year’s. For many files, choose them together in File › Import Data and stack them there. For more variables about the same cases use {join}.',
    '把另一个数据集的行接在后面，如新一年的数据。文件较多时，可在“文件 › 导入数据”中一次选中并堆叠。要为同一批对象增加变量，请用{join}。',
  ],
  method: [
    'Columns are paired by name, and then ignoring case, spaces and units. Scales of one unit, such as thousands and millions, are converted to the first table’s; other units are refused. A column that only one table has is missing in the other’s rows.',
    '先按列名配对，再忽略大小写、空格和单位配对。同一单位的不同量级（如万元与亿元）换算为第一个表的单位，无法换算的单位则不予追加。只在一个表中出现的列，在另一个表的行中为缺失值。',
  ],
  reading: [
    'The result is a new dataset. Converted units and differing types are listed. If the tables overlap, run {duplicates}.',
    '结果是新数据集。换算过的单位和不一致的类型都会列出。两表有重叠时，请再用{duplicates}检查。',
  ],
};
