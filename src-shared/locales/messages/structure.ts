import type { Messages } from '../text';

export const messages = {
  'structure.weightNotNumber': [
    '“{name}” cannot be the case weight, because it does not hold numbers.',
    '“{name}”不是数值变量，不能作为频数权重。',
  ],
  'structure.cannotWeight': [
    '{title} cannot use case weights, and these rows are weighted by “{name}”. To analyse the rows unweighted, take the weight off under Data › Unit, Time and Weight (--weight none).',
    '{title}不支持加权，而当前数据按“{name}”加权。如需不加权分析，请在“数据 › 个体、时间与权重”中取消权重（--weight none）。',
  ],
  'structure.unreadTime': [
    '“{name}” looks like the time, but could not be taken for it. Under Data › Unit, Time and Weight, choose it as the time, or choose none to go by the order of the rows (--time).',
    '“{name}”像是时间变量，但未能识别为时间。请在“数据 › 个体、时间与权重”中将其设为时间，或不设时间而按行的顺序计算（--time）。',
  ],
  'structure.weighted': ['Cases were weighted by {name}.', '样本按{name}加权。'],
  'structure.weightless': [
    '{count} {count|row|rows} with a zero, negative or missing weight {count|was|were} left out.',
    '权重为零、负数或缺失的 {count} 行未参与分析。',
  ],
  'command.structure': ['Unit, Time and Weight…', '个体、时间与权重…'],
  'structure.title': ['Unit, Time and Weight', '个体、时间与权重'],
  'structure.about': [
    'Say what a row is. Growth rates, tests and models all go by it.',
    '说明每一行代表什么。增长率、检验和模型都以此为准。',
  ],
  'structure.unit': ['Unit', '个体'],
  'structure.unit.help': [
    'Whose row it is, where each region, firm or patient has several.',
    '这一行属于谁。每个地区、企业或患者有多行时设置。',
  ],
  'structure.time': ['Time', '时间'],
  'structure.time.help': [
    'A year or a date. A year may have its month or quarter beside it.',
    '年份或日期。年份可与月份或季度合用。',
  ],
  'structure.weight': ['Weight', '权重'],
  'structure.weight.help': [
    'How many cases each row stands for, as in a table of counts or SPSS’s Weight Cases.',
    '每行代表多少个样本，如频数表中的频数，相当于 SPSS 的加权。',
  ],
  'structure.none': ['(none)', '（无）'],
  'structure.and': ['(add another column)', '（再加一列）'],
  'structure.further': ['{part}, column {place}', '{part}，第 {place} 列'],
  'structure.find': ['Find Automatically', '自动识别'],
  'structure.independent': ['Independent rows', '各行相互独立'],
  'structure.units': ['{count} {count|unit|units} ({name})', '{count} {name}'],
  'structure.panel': ['{units} × {periods}', '{units} × {periods}'],
  'structure.repeated': ['{units}, with several rows each', '{units}，各有多行'],
  'structure.series': ['One series of {periods}', '单一序列，{periods}'],
  'structure.pooled': ['{periods}, with several rows each', '{periods}，每期多行'],
  'structure.years': ['{count} {count|year|years}', '{count} 年'],
  'structure.quarters': ['{count} {count|quarter|quarters}', '{count} 个季度'],
  'structure.months': ['{count} {count|month|months}', '{count} 个月'],
  'structure.weeks': ['{count} {count|week|weeks}', '{count} 周'],
  'structure.days': ['{count} {count|day|days}', '{count} 天'],
  'structure.hours': ['{count} {count|hour|hours}', '{count} 小时'],
  'structure.periods': ['{count} {count|period|periods}', '{count} 期'],
  'structure.weightedBy': ['{count} cases, weighted by {name}', '按{name}加权，共 {count} 个样本'],
  'structure.both': ['{summary}; {weighted}', '{summary}；{weighted}'],
  'structure.repeats': [
    '{count} {count|row has|rows have} the same {names} as another. Lags and growth rates leave such rows out.',
    '有 {count} 行的{names}与其他行相同。滞后和增长率不使用这些行。',
  ],
  'formula.repeatedTime': [
    'More than one row is for {key}, so they have no order in time. Remove the duplicate, or name the column that tells them apart under Data › Unit, Time and Weight (--unit).',
    '有多行同属 {key}，无法按时间排序。请删除重复行，或在“数据 › 个体、时间与权重”中指定区分它们的列（--unit）。',
  ],
  'cli.structure': ['Structure: {summary}.', '数据结构：{summary}。'],
  'cli.inputsLeftOut': [
    'Left out of the default inputs as {names|an identifier, free text, a mark or a copy|identifiers, free text, marks or copies}: {names}.',
    '以下列是标识、自由文本、标记或其他列的副本，默认不作为自变量：{names}。',
  ],
  'cli.setApart': ['Not default inputs: {names}.', '默认不作为自变量：{names}。'],
  'cli.import.unitColumns': [
    'the columns that say whose row it is, such as the region, or none (default: found from the data)',
    '标识个体（如地区）的列，或 none（默认：从数据中识别）',
  ],
  'cli.import.timeColumns': [
    'the columns that tell the time, or none (default: found from the data)',
    '表示时间的列，或 none（默认：从数据中识别）',
  ],
  'cli.import.weightColumn': [
    'the column that says how many cases each row stands for, or none',
    '表示每行代表多少样本的列（频数权重），或 none',
  ],
  'action.setStructure': ['Set unit, time and weight', '设置个体、时间与权重'],
  'recipe.step.setStructure': ['Set unit, time and weight', '设置个体、时间与权重'],
} as const satisfies Messages;
