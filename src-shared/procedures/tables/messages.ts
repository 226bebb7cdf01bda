import type { Messages } from '@shared/locales/text';

export const messages = {
  'tables.step.figures': ['Figures', '指标'],
  'tables.step.look': ['Title and notes', '标题与注释'],
  'tables.title': ['Title', '表题'],
  'tables.title.help': ['Left empty, it is made from what the table holds.', '留空则按表格内容自动生成。'],
  'tables.notes': ['Notes', '表注'],
  'tables.notes.help': [
    'Each line is printed under the table, such as its source.',
    '每行一条，列于表下，如资料来源。',
  ],
  'tables.decimals': ['Decimals', '小数位数'],
  'tables.decimals.help': ['Left empty, each variable gets as many as suit it.', '留空则按各变量的数值自动确定。'],
  'tables.step.results': ['Results', '结果'],
  'tables.labels': ['Names of the models', '模型名称'],
  'tables.labels.help': ['In their order, with commas between.', '按模型的顺序填写，用逗号分隔。'],
  'tables.tooManyLabels': [
    'There are {labels} names for {count} {count|result|results} (--labels).',
    '填写了 {labels} 个名称，但只有 {count} 个结果（--labels）。',
  ],
  'tables.needs.estimates': [
    'Choose at least one linear, logistic or Cox regression. Run them first if there is none.',
    '请至少选择一个线性、Logistic 或 Cox 回归的结果；若还没有，请先运行这些分析。',
  ],
  'tables.needs.scores': [
    'Choose at least one model that predicts a number or a class. Run them first if there is none.',
    '请至少选择一个预测数值或类别的模型；若还没有，请先运行这些分析。',
  ],
  'tables.lacks.estimates': [
    '{name} holds no regression coefficients. If it is a regression of an earlier release, run it again.',
    '{name} 不含回归系数。若它是旧版本得到的回归结果，请重新运行。',
  ],
  'tables.lacks.scores': [
    '{name} holds no scores of predictions. If it is a model of an earlier release, run it again.',
    '{name} 不含预测精度指标。若它是旧版本得到的模型结果，请重新运行。',
  ],
  'cli.needsResults': [
    '{procedure} reads the results of a project, and no data file. Name the project with --project.',
    '{procedure} 读取的是项目中的结果，而非数据文件。请用 --project 指定项目。',
  ],
  'tables.noSuchResult': [
    '{name} names no one result that fits. Give the name or number of any of these: {names}.',
    '“{name}”未能唯一确定可用的结果。请给出下列结果的名称或序号：{names}。',
  ],
  'tables.staleSources': [
    'These results are out of date, and so is the table: {names}.',
    '以下结果已过时，本表也随之过时：{names}。',
  ],
  'tables.numbered': ['{number} = {name}', '{number} = {name}'],
  'tables.sourceGone': [
    'A result in this table has been deleted. Take it out of the list.',
    '表中用到的某个结果已被删除，请将其从列表中移除。',
  ],
  'tables.about.estimates': ['N = {count}; {names}', 'N = {count}；{names}'],
  'tables.about.scores': ['tested on {count} {count|case|cases}', '测试样本 {count} 个'],
  'tables.offered': ['Left out', '未列入的结果'],
  'tables.remove': ['Leave out', '移出'],
  'tables.deleted': ['(deleted)', '（已删除）'],
  'tables.earlier': ['Move up', '上移'],
  'tables.later': ['Move down', '下移'],
  'tables.preview': ['Preview', '预览'],
  'tables.text': ['{text}', '{text}'],
  'tables.levels': ['{outer} / {inner}', '{outer} / {inner}'],
  'tables.qualified': ['{name} ({detail})', '{name}（{detail}）'],
  'tables.tooLong': [
    'The table would have at least {count} rows, and the limit is {max}. Group by variables with fewer values, or select fewer cases.',
    '表格至少有 {count} 行，超过上限 {max} 行。请改用取值较少的分组变量，或减少所选样本。',
  ],
  'tables.tooWide': [
    'The table would have at least {count} columns, and the limit is {max}. Put fewer variables, or ones with fewer values, across it.',
    '表格至少有 {count} 列，超过上限 {max} 列。请减少横向排列的变量，或改用取值较少的变量。',
  ],
  'tables.tooLarge': [
    'The table would have at least {rows} rows by {columns} columns, and the limit is {max} cells. Choose fewer variables or cases.',
    '表格至少有 {rows} 行、{columns} 列，超过 {max} 个单元格的上限。请减少变量或样本。',
  ],
} as const satisfies Messages;
