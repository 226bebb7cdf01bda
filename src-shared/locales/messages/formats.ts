import type { Messages } from '../text';

export const messages = {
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
  'import.empty': ['No rows of data were found.', '未找到数据行。'],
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
  'import.noSheets': ['{name} has no sheets to choose from.', '{name} 没有可供选择的工作表。'],
  'import.emptyParts': ['No table was found in {names}.', '{names} 中未找到表格。'],
  'import.otherTable': [
    'Rows {first} to {last} hold a different table, which was left out. To import it, choose it from the list of tables.',
    '第 {first} 至 {last} 行是另一张表，未导入。如需导入，请在表格列表中选择。',
  ],
  'import.turned.transpose': [
    'Periods ran across the columns, so the table was turned: time now runs down, oldest first.',
    '原表的时间横向排列，已转置为自上而下、由早到晚。',
  ],
  'import.turned.panel': [
    'Periods ran across the columns, so the table became a panel, with one row for each label and period.',
    '原表的时间横向排列，已整理为面板数据：每个对象的每个时期占一行。',
  ],
  'import.seasons': [
    'This is a table of months or quarters by years. To forecast it, set Layout to One series (--orient series).',
    '这是按年份和月份（季度）交叉排列的表。如需预测，请把“排列方式”设为“单个时间序列”（--orient series）。',
  ],
  'import.noSeasons': [
    'One series needs years along one side of the table and months or quarters along the other, each once.',
    '整理为单个时间序列需要表的一边是年份、另一边是月份或季度，且不能重复。',
  ],
  'import.nothingToTurn': ['A table with one column cannot be turned.', '只有一列的表格无法转置。'],
  'import.noPeriods': [
    'A panel needs columns that are headed by years or other periods, each once for each indicator.',
    '整理为面板数据需要以年份或其他时期为表头的列，且同一指标的时期不能重复。',
  ],
  'import.notNumbers': [
    '“{name}” was kept as text, because these cells are not numbers: {cells}.',
    '“{name}”保留为文本，以下单元格不是数值：{cells}。',
  ],
  'import.notDates': [
    '“{name}” was kept as text, because these cells are not dates like the rest: {cells}.',
    '“{name}”保留为文本，以下单元格与其余日期的格式不符：{cells}。',
  ],
  'import.leftMissing': [
    'In “{name}”, these cells do not fit the column’s type and are now missing: {cells}.',
    '“{name}”中以下单元格不符合该列的类型，已记为缺失：{cells}。',
  ],
  'import.summaryRows': [
    'In “{name}”, these cells label summary rows, which are marked as totals and have no value there: {cells}.',
    '“{name}”中以下单元格所在的行是汇总行，已标记为合计，该列记为缺失：{cells}。',
  ],
  'import.filledDown': [
    'Labels in {names} stood only on the first row of each group, and were copied to the rows below.',
    '{names} 中的标签只写在每组的第一行，已向下填充到同组各行。',
  ],
  'import.flagged': [
    'In “{name}”, figures were read without their flags or footnote marks: {cells}.',
    '“{name}”中以下数值所带的标记或脚注符号已去除：{cells}。',
  ],
  'import.straySpaces': [
    'In “{name}”, spaces inside these figures were removed: {cells}.',
    '“{name}”中以下数值内部的空格已去除：{cells}。',
  ],
  'stack.columnsOnlyIn': [
    'Only {parts} {parts|has|have} the {names|column|columns} {names}.',
    '仅 {parts} 含有这些列：{names}。',
  ],
  'import.bracketed': [
    'In “{name}”, figures in brackets or with a trailing minus were read as negative: {cells}.',
    '“{name}”中带括号或后置负号的数值已读作负数：{cells}。',
  ],
  'import.multiplied': [
    'In “{name}”, figures written with 万 or 亿 were converted to plain numbers: {cells}.',
    '“{name}”中带“万”“亿”的数字已换算为数值：{cells}。',
  ],
  'import.likewise': [
    'The same goes for {count} more columns, such as {names}.',
    '另有 {count} 列情况相同，如 {names}。',
  ],
  'import.ambiguousDates': [
    '“{name}” was kept as text, because {text} could have the day or the month first. Choose the date order to read it as dates.',
    '“{name}”保留为文本：{text} 无法判断是日在前还是月在前。选择日期顺序后即可读作日期。',
  ],
  'import.likelyDates': [
    'In “{name}”, {text} was read as {date}, because that spaces the dates evenly. Choose the date order if that is wrong.',
    '“{name}”中的 {text} 已读作 {date}，这样各日期间隔均匀；如有误，请选择日期顺序。',
  ],
  'import.unknownColumns': [
    'A type was chosen for {names}, but the table has no such {names|column|columns}.',
    '已为 {names} 指定类型，但表中没有这些列。',
  ],
  'import.matVersion': [
    'This MAT-file is in the version 7.3 format. Save it again in MATLAB with the -v7 option.',
    '此 MAT 文件为 7.3 版格式，请在 MATLAB 中用 -v7 选项重新保存。',
  ],
  'import.matSkipped': [
    'These variables are not plain matrices and cannot be read: {names}. For a table, use writetable in MATLAB.',
    '以下变量不是普通矩阵，无法读取：{names}。如为 table，请在 MATLAB 中用 writetable 导出。',
  ],
  'import.infinite': ['Infinite values in {names} are now missing.', '{names} 中的无穷大已记为缺失。'],
  'stack.inPart': ['{part}: {text}', '{part}：{text}'],
  'stack.columnsAbsent': ['{parts}: no column for {names}.', '{parts} 中没有这些列：{names}。'],
  'stack.rowsAbsent': ['{parts}: no row for {labels}.', '{parts} 中没有这些行：{labels}。'],
  'stack.typesDiffer': [
    '“{name}” does not have the same type everywhere, so it was kept as text.',
    '“{name}”在各表中的类型不一致，已保留为文本。',
  ],
  'stack.unitIn': ['{unit} ({parts})', '{unit}（{parts}）'],
  'stack.weightsDiffer': [
    'Not all of these files are weighted by “{name}”, so they cannot be stacked. Import them one by one, and append them once their weights agree.',
    '这些文件并非都按“{name}”加权，无法合并导入。请分别导入，统一权重后再追加。',
  ],
  'units.clash': [
    '“{name}” is in units that cannot be converted into one another: {units}. Bring the figures to one unit first, or give the columns different names to keep them apart.',
    '“{name}”的单位不同且无法相互换算：{units}。请先统一单位，或给这些列取不同的名称以分开保存。',
  ],
  'units.converted': ['{names} {names|was|were} converted from {from} to {to}.', '{names} 已由{from}换算为{to}。'],
  'stack.revised': [
    'The tables give different figures for the same period in {names}. Those of the later table were kept.',
    '各表对同一时期的 {names} 给出了不同的数值，已采用较新一张表的数值。',
  ],
  'import.rowsLeftOut': [
    'The choice of data rows leaves out {count} {count|row that holds|rows that hold} data, beginning with {labels}.',
    '所选的数据行之外还有 {count} 行数据未导入，从 {labels} 开始。',
  ],
  'import.noSuchTable': [
    'There is no table {number} on this sheet, which holds {count}.',
    '此工作表只有 {count} 张表，没有第 {number} 张。',
  ],
  'import.numbersLeftOut': [
    '{count} {count|number|numbers} on the sheet {count|is|are} not in the table.',
    '工作表中有 {count} 个数字未进入数据表。',
  ],
  'import.assumedEncoding': [
    'The text was read as {encoding}. If it looks garbled, choose another encoding.',
    '文本按 {encoding} 编码读取。如有乱码，请改选其他编码。',
  ],
  'import.writtenInfinite': [
    'In “{name}”, infinite values were left missing: {cells}.',
    '“{name}”中的无穷大已设为缺失：{cells}。',
  ],
  'import.inUtc': [
    'The times in “{name}” are in different time zones, so all were converted to UTC.',
    '“{name}”中的时间分属不同时区，已统一换算为 UTC。',
  ],
  'import.durations': ['The durations in “{name}” were read as numbers of seconds.', '“{name}”中的时长已换算为秒数。'],
  'import.continued': [
    'The table goes on in the next sheet, which was read with it.',
    '此表在下一个工作表中有续表，已一并读入。',
  ],
  'import.uncalculated': [
    '{count} {count|formula has|formulas have} no saved value, and {count|is|are} read as empty. Open the file in Excel or WPS and save it again.',
    '有 {count} 个公式没有保存计算结果，已读作空单元格。请用 Excel 或 WPS 打开此文件并重新保存。',
  ],
  'import.questionnaire': [
    'This was read as a Wenjuanxing questionnaire. Questions are named Q1, Q2 and so on, with their wording as labels. Skipped questions count as missing, and ratings in words are scored from 1 for the lowest.',
    '已按问卷星导出的答卷读取：各题命名为 Q1、Q2 等，题目文字作为标签；跳过和未答记为缺失；文字形式的量表答案从最低的 1 分起计分。',
  ],
  'import.describedByName': [
    'This workbook has been edited since Almanac wrote it, or is being read another way. Labels, units and missing codes were matched to its columns by name; check that they still hold.',
    '此工作簿由 Almanac 写出后被修改过，或正按其他方式读取。标签、单位和缺失值代码已按列名对应，请核对是否仍然适用。',
  ],
  'export.askStale': ['This is out of date. Export it anyway?', '此内容已过期，是否仍要导出？'],
  'export.askLosses': ['The file will not hold everything. Export anyway?', '该文件无法保存全部内容，是否仍要导出？'],
  'export.anyway': ['Export Anyway', '仍然导出'],
  'export.selectedRows': ['Export the Selected Rows', '仅导出选中的行'],
  'export.allRows': ['Export All Rows, with Marks', '导出全部行并加标记'],
  'export.loses.deselected': [
    '{count} deselected {count|row is|rows are} left out of the file.',
    '{count} 行未被选中，不会写入文件。',
  ],
  'export.loses.totals': [
    'CSV cannot mark totals, so {count} total {count|row looks|rows look} like any other. An .xlsx or .sav file keeps the mark.',
    'CSV 无法标记合计行，{count} 个合计行将与普通行无异；.xlsx 或 .sav 文件可保留标记。',
  ],
  'export.loses.codes': [
    'CSV cannot mark missing codes, so those of {names} become ordinary values. An .xlsx or .sav file states them.',
    'CSV 无法标记缺失值代码，{names} 的缺失值代码将变成普通值；.xlsx 或 .sav 文件可注明这些代码。',
  ],
  'export.loses.weight': [
    'CSV cannot say that {name} is the case weight. An .xlsx or .sav file can.',
    'CSV 无法注明 {name} 是频数权重；.xlsx 或 .sav 文件可以。',
  ],
  'export.loses.details': [
    'CSV holds only names and values. An .xlsx or .sav file would also keep these: {lacks}.',
    'CSV 只保存名称和值；.xlsx 或 .sav 文件还可保留：{lacks}。',
  ],
  'export.lack.labels': ['labels', '标签'],
  'export.lack.units': ['units', '单位'],
  'export.lack.valueLabels': ['value labels', '值标签'],
  'export.lack.roles': ['roles and levels', '角色和测量级别'],
  'export.lack.notes': ['notes', '注释'],
  'export.lack.structure': ['what a row is', '每行的含义'],
  'export.loses.formulas': [
    '{names} {names|is|are} written as values, without {names|its formula|their formulas}.',
    '{names} 只写出计算结果，不含公式。',
  ],
  'export.sav.codes': [
    'SPSS has no room for all the missing codes of {names}, and will show the rest as empty cells. Almanac restores them unless the data is changed.',
    'SPSS 容纳不下 {names} 的全部缺失值代码，多出的将显示为空单元格。只要数据未被改动，Almanac 导入时会将其还原。',
  ],
  'export.sav.names': [
    'SPSS does not allow the {names|name|names} {names}, and will show {names|it|them} changed. Almanac restores {names|it|them}.',
    'SPSS 不允许 {names} 这样的名称，将显示改写后的名称。Almanac 导入时会将其还原。',
  ],
  'export.sav.labels': [
    'SPSS will show the long labels of {names} cut short. Almanac restores them.',
    '{names} 的标签过长，在 SPSS 中将被截短。Almanac 导入时会将其还原。',
  ],
  'export.sav.spaces': [
    'An SPSS file drops the spaces at the end of texts in {names}.',
    'SPSS 文件会丢掉 {names} 中文本末尾的空格。',
  ],
  'export.notes.variable': ['Variable', '变量'],
  'export.notes.label': ['Label', '标签'],
  'export.notes.unit': ['Unit', '单位'],
  'export.notes.missingCodes': ['Codes that mean missing', '缺失值代码'],
  'export.notes.valueLabels': ['Value labels', '值标签'],
  'export.unknownFormat': [
    'Almanac does not write {extension} files. Use one of: {formats}.',
    'Almanac 不能写入 {extension} 文件，请使用以下格式之一：{formats}。',
  ],
  'export.tooManyRows': [
    'An Excel sheet holds at most {limit} rows of data. Export as CSV instead.',
    'Excel 工作表最多容纳 {limit} 行数据，请改为导出 CSV。',
  ],
  'export.textTooLong': [
    '“{name}” has text longer than the {limit} characters that this format allows. Export as CSV instead.',
    '“{name}”中的文本超过此格式 {limit} 个字符的上限，请改为导出 CSV。',
  ],
  'cli.import.stack': [
    'Stack these sheets into one table: names with commas between, or all',
    '将多个工作表堆叠为一张表：以逗号分隔的名称，或 all',
  ],
  'cli.import.delimiter': ['What separates the columns of a text file', '文本文件的列分隔符'],
  'cli.import.decimalMark': ['The decimal mark of numbers written as text', '文本形式数值的小数点符号'],
  'cli.import.dateOrder': ['How to read a date such as 03/04/05', '03/04/05 这类日期的年月日顺序'],
  'cli.import.emptyLabels': ['Whether an empty row label takes the one above it', '空白的行标签是否沿用上一行的标签'],
  'cli.import.headerRows': [
    'The sheet rows of the header, such as 4 or 4-6, or none',
    '表头所在的行，如 4 或 4-6，无表头为 none',
  ],
  'cli.import.dataRows': ['The sheet rows of the data, such as 7-38 or 7-', '数据所在的行，如 7-38 或 7-'],
  'cli.import.totalRows': ['The labels of the total rows, or none', '合计行的名称，无合计行为 none'],
  'cli.import.columnTypes': ['Types to impose, such as code=text,month=date', '指定列的类型，如 code=text,month=date'],
  'cli.import.saveData': [
    'Write the table to this .csv, .tsv, .xlsx, .sav or .dta file',
    '将表格写入此 .csv、.tsv、.xlsx、.sav 或 .dta 文件',
  ],
  'cli.import.badRows': [
    '{flag} takes rows such as 4 or 4-6, not “{value}”.',
    '{flag} 应为 4 或 4-6 这样的行号，而不是“{value}”。',
  ],
  'cli.import.badType': [
    '--column-types takes NAME=number, NAME=text or NAME=date, not “{value}”.',
    '--column-types 应为 列名=number、列名=text 或 列名=date，而不是“{value}”。',
  ],
  'cli.import.unit': ['Unit', '单位'],
  'cli.import.totals': ['Total rows, which analyses leave out: {labels}', '合计行（不参与分析）：{labels}'],
  'cli.import.sheets': ['Sheets: {sheets}', '工作表：{sheets}'],
  'cli.import.sheetTable': ['Which table of the sheet to read (default: 1)', '读取工作表中的第几张表（默认为 1）'],
  'cli.import.badTable': [
    '--sheet-table takes a number from 1, not “{value}”.',
    '--sheet-table 应为从 1 起的整数，而不是“{value}”。',
  ],
  'cli.import.listTables': [
    'List every table in the file, with its title and size',
    '列出文件中的所有表格及其标题和大小',
  ],
  'cli.import.list': ['Tables in {file}', '{file} 中的表格'],
  'cli.import.list.sheet': ['Sheet', '工作表'],
  'cli.import.list.rows': ['Rows', '行数'],
  'cli.import.list.columns': ['Columns', '列数'],
  'cli.import.list.pick': ['Choose one with --sheet and --sheet-table.', '用 --sheet 和 --sheet-table 选择其中一张。'],
} as const satisfies Messages;
