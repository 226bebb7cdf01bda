import type { Messages } from '../text';

export const formats = {
  'cells.named': ['“{text}” in row {row}', '第 {row} 行的“{text}”'],
  'cells.more': ['and {count} more', '另有 {count} 个'],
  'convert.blocked.number': [
    '“{name}” cannot become a number column, because these cells are not numbers: {cells}.',
    '“{name}”无法转换为数值列，以下单元格不是数值：{cells}。',
  ],
  'convert.blocked.date': [
    '“{name}” cannot become a date column, because these cells are not dates: {cells}.',
    '“{name}”无法转换为日期列，以下单元格不是日期：{cells}。',
  ],
  'convert.ambiguousDates': [
    'In “{name}”, {text} could have the day or the month first. Import the file again and choose the date order.',
    '“{name}”中的 {text} 无法判断是日在前还是月在前。请重新导入文件并选择日期顺序。',
  ],
  'import.reading': ['Reading the file', '正在读取文件'],
  'import.typing': ['Reading the columns', '正在识别各列'],
  'import.empty': ['The file has no rows of data.', '文件中没有数据行。'],
  'import.damaged': [
    'The file is damaged or incomplete. Download or save it again.',
    '文件已损坏或不完整，请重新下载或保存。',
  ],
  'import.notATable': [
    'This is not a table that Almanac can read. It reads Excel, OpenDocument, CSV, text, SPSS and MATLAB files.',
    '无法将此文件识别为表格。Almanac 可读取 Excel、OpenDocument、CSV、文本、SPSS 和 MATLAB 文件。',
  ],
  'import.password': [
    'The file needs a password. Open it in the program that made it, and save a copy without one.',
    '此文件设有打开密码。请用原程序打开，另存一份不带密码的副本。',
  ],
  'import.tooLarge': [
    'The file is too large: the limit is {megabytes} MB, once unpacked.',
    '文件过大：解压后的上限为 {megabytes} MB。',
  ],
  'import.unknownEncoding': [
    '“{encoding}” is not a known encoding. Try utf-8, gb18030, big5, shift_jis or windows-1252.',
    '无法识别编码“{encoding}”。可尝试 utf-8、gb18030、big5、shift_jis 或 windows-1252。',
  ],
  'import.noSuchSheet': [
    'There is no sheet “{sheet}”. The sheets are: {sheets}.',
    '没有名为“{sheet}”的工作表。现有的工作表：{sheets}。',
  ],
  'import.ambiguousNumber': [
    'The file does not show which decimal mark it uses. {text} was read as {value}; choose the other mark if that is wrong.',
    '无法从文件判断小数点符号。{text} 已读作 {value}；如有误，请改选小数点符号。',
  ],
} as const satisfies Messages;
