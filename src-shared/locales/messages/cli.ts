import type { Messages } from '../text';

export const messages = {
  'cli.about': ['Import tables, fit models and apply them.', '导入表格、拟合模型并加以应用。'],
  'cli.language': ['Language of the output (default: the system’s)', '输出语言（默认跟随系统）'],
  'cli.json': ['Print JSON instead of text', '输出 JSON 而非文本'],
  'cli.import': ['Read a file, or stack several, and summarise the table', '读取一个文件或堆叠多个文件，并给出概要'],
  'cli.import.sheet': [
    'The sheet to read (default: the first with a table)',
    '要读取的工作表（默认为第一个含表格的工作表）',
  ],
  'cli.import.encoding': ['The text encoding, such as big5 (default: detected)', '文本编码，如 big5（默认自动识别）'],
  'cli.import.orient': ['Whether to turn the table so that time runs down', '是否转置表格，使时间自上而下排列'],
  'cli.import.size': [
    '{name}: {rows} {rows|row|rows}, {columns} {columns|column|columns}',
    '{name}：{rows} 行，{columns} 列',
  ],
  'cli.import.type': ['Type', '类型'],
  'cli.import.first': ['First values', '前几个值'],
  'cli.run': ['Run a procedure on a data file', '对数据文件运行一个过程'],
  'cli.run.saveModel': ['Write the model to this file', '将模型写入此文件'],
  'cli.run.saveData': ['Write the new columns or rows to this file', '将新生成的列或行写入此文件'],
  'cli.columnIs': ['Column {name}: {label}', '列 {name}：{label}'],
  'cli.predict.match': [
    'Take one of the model’s inputs from a column of another name; may be repeated',
    '用另一名称的列作为模型的某个输入；可重复使用',
  ],
  'cli.predict.saveData': [
    'Write the rows to this .csv, .tsv, .xlsx, .sav or .dta file, instead of printing them',
    '将各行写入此 .csv、.tsv、.xlsx、.sav 或 .dta 文件，不再输出到屏幕',
  ],
  'cli.cleanCopy': [
    'Copy a project without its undo history, deleted data or file paths',
    '复制项目，不含撤销记录、已删除的数据和文件路径',
  ],
  'cli.run.project': [
    'Add the data and the result to this project, creating it if need be',
    '将数据和结果加入此项目，必要时新建',
  ],
  'cli.run.seed': ['Seed for anything random', '随机种子'],
  'cli.run.threads': ['Threads to compute on', '计算线程数'],
  'cli.list': ['List the procedures', '列出所有过程'],
  'cli.help': ['Explain a procedure or a command', '查看某个过程或命令的说明'],
  'cli.default': ['default: {value}', '默认：{value}'],
  'cli.needsProcedure': ['Name a procedure to run: {ids}.', '请指定要运行的过程：{ids}。'],
  'cli.needsData': ['{procedure} needs a data file.', '{procedure} 需要一个数据文件。'],
  'cli.noModel': ['{procedure} makes no model to save.', '{procedure} 不会生成可保存的模型。'],
  'cli.noData': ['{procedure} makes no data to save.', '{procedure} 不会生成可保存的数据。'],
  'cli.wouldOverwrite': [
    '{path} is also used for something else in this command; choose another name.',
    '{path} 在本命令中另有用途，请换一个文件名。',
  ],
  'cli.warning': ['Warning: {text}', '警告：{text}'],
  'cli.charts': [
    'Charts (add --project to see them in the window): {titles}',
    '图表（加上 --project 后可在窗口中查看）：{titles}',
  ],
  'cli.folded': ['Further tables (add --full to print them): {titles}', '其他表格（加上 --full 可一并输出）：{titles}'],
  'cli.run.full': ['Also print the long reference tables, such as weights', '同时输出权值等较长的参考表格'],
  'cli.epoch': ['epoch {epoch}, error {error}', '第 {epoch} 轮，误差 {error}'],
} as const satisfies Messages;
