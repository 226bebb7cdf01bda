import type { Messages } from '@shared/locales/text';

export const messages = {
  rebase: ['Rebase or Chain an Index', '指数换算（定基与环比）'],
  'rebase.help': [
    'Give an index another base period, chain yearly indices or growth rates into one, or turn one back into them.',
    '更换指数的基期，把环比指数或增长率连乘为定基指数，或反过来换算。',
  ],
  'rebase.methods': ['{variables} {variables|was|were} converted as follows.', '对 {variables} 作指数换算。'],
  'rebase.variables': ['Indices', '指数'],
  'rebase.variables.help': ['Index numbers, growth rates or plain amounts.', '指数、增长率或绝对量。'],
  'rebase.to': ['Convert to', '换算为'],
  'rebase.to.help': ['The form of the new column.', '新列的形式。'],
  'rebase.to.fixed': ['Base period = 100', '定基指数（基期=100）'],
  'rebase.to.previous': ['Period before = 100', '环比指数（上期=100）'],
  'rebase.to.growth': ['Growth in percent', '增长率（%）'],
  'rebase.methods.from.fixed': ['{name} was divided by its value in the period before.', '{name} 除以其上期值。'],
  'rebase.methods.from.previous': ['{name} was an index on the period before.', '{name} 为环比指数。'],
  'rebase.methods.from.growth': ['{name} was a growth rate in percent.', '{name} 为增长率。'],
  'rebase.methods.to.fixed': ['The result is expressed with {base} = 100.', '结果以 {base} 为 100。'],
  'rebase.methods.to.previous': ['The result is expressed with the period before = 100.', '结果以上期为 100。'],
  'rebase.methods.to.growth': [
    'The result is expressed as growth on the period before, in percent.',
    '结果表示为比上期增长的百分数。',
  ],
  'column.rebased': ['{name} ({base}=100)', '{name}（{base}=100）'],
  'column.link': ['{name} (previous period=100)', '{name}（上期=100）'],
  'column.growth': ['Growth of {name}', '{name} 增长率'],
} as const satisfies Messages;
