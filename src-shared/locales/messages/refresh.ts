import type { Messages } from '../text';

export const messages = {
  'refresh.preview': ['Show Changes', '查看变化'],
  'refresh.back': ['Back', '上一步'],
  'refresh.anyway': ['Refresh Anyway', '仍然刷新'],
  'refresh.addEdition': ['Add Edition…', '添加一期…'],
  'refresh.removeEdition': ['Leave this file out', '不使用此文件'],
  'refresh.changes': ['Changes', '变化'],
  'refresh.changes.help': [
    'Nothing has been changed yet. This is what a refresh would do.',
    '目前尚未作任何更改。刷新后将发生以下变化。',
  ],
  'refresh.same': ['No row or figure changes.', '行和数值均无变化。'],
  'refresh.periods.added': [
    'New {periods|period|periods}: {periods} ({count} {count|row|rows}).',
    '新增时期：{periods}（{count} 行）。',
  ],
  'refresh.periods.lost': [
    'Lost {periods|period|periods}: {periods} ({count} {count|row|rows}).',
    '不再包含的时期：{periods}（{count} 行）。',
  ],
  'refresh.rows.added': ['{count} new {count|row|rows}: {rows}.', '新增 {count} 行：{rows}。'],
  'refresh.rows.lost': ['{count} lost {count|row|rows}: {rows}.', '减少 {count} 行：{rows}。'],
  'refresh.rows.added.unnamed': ['{count} more {count|row|rows}.', '新增 {count} 行。'],
  'refresh.rows.lost.unnamed': ['{count} {count|row|rows} fewer.', '减少 {count} 行。'],
  'refresh.revised': ['{count} revised {count|value|values}: {examples}.', '有 {count} 个数值被修订：{examples}。'],
  'refresh.revision': ['{name} of {place} ({was} → {now})', '{place} 的 {name}（{was} → {now}）'],
  'refresh.row': ['row {row}', '第 {row} 行'],
  'refresh.columns.added': ['New {names|column|columns}: {names}.', '新增的列：{names}。'],
  'refresh.columns.lost': ['Lost {names|column|columns}: {names}.', '不再包含的列：{names}。'],
  'refresh.fewerRows': [
    'The data would shrink from {before} rows to {after}. The file may be cut off, or the wrong one.',
    '数据将由 {before} 行减少到 {after} 行。文件可能不完整，或选错了文件。',
  ],
  'refresh.fewerFigures': [
    'The data would have only {after} values, where it has {before} now.',
    '数据现有 {before} 个数值，刷新后将只剩 {after} 个。',
  ],
  'refresh.cutOff': [
    'The file ends in the middle of a row, so it may be cut off.',
    '文件在一行的中间结束，可能不完整。',
  ],
  'refresh.nameInUse': [
    'The file has a column “{name}”, and so has the project. The file’s is read as “{as}”.',
    '文件中的“{name}”列与项目中生成的列同名，因此读入为“{as}”。',
  ],
  'refresh.converted': [
    'The file now gives {names} in {from}. A refresh converts the figures to {to}, the unit used so far.',
    '文件中 {names} 的单位已变为{from}，数值将换算为原来的{to}。',
  ],
  'refresh.otherUnit': [
    'The file now gives {names} in {from}, which cannot be converted to {to}. The figures are taken as they are.',
    '文件中 {names} 的单位已变为{from}，无法换算为原来的{to}，数值将按原样读入。',
  ],
  'refresh.matches': ['Names', '名称对应'],
  'refresh.matches.help': [
    'If one of these has only been renamed, choose its new name. It keeps its old name here, now and in later refreshes.',
    '如果以下名称只是改了名，请选择它的新名称。项目中仍沿用旧名称，以后刷新时也会记住。',
  ],
  'refresh.nowCalled': ['New name of {name}', '{name} 的新名称'],
  'refresh.noMatch': ['(not renamed)', '（没有改名）'],
  'refresh.misfits': ['Edits by hand that do not fit, and will be left out', '与新数据不符、将被跳过的手工编辑'],
  'refresh.broken': ['Charts that could no longer be drawn', '将无法绘制的图表'],
  'refresh.changedDefault': ['{name} ({was} → {now})', '{name}（{was} → {now}）'],
  'refresh.changedDefaults': [
    'Since Almanac {release}, {changes|a default has|defaults have} changed: {changes}. For the earlier result, use “Change settings”.',
    '自 Almanac {release} 以来，以下默认设置已改变：{changes}。如需原来的结果，请使用“修改设置”。',
  ],
  'refresh.otherRelease': [
    'Some results were made by Almanac {releases}. Version {version} may give other figures for the same data; its changelog says where.',
    '部分结果由 Almanac {releases} 生成。对同样的数据，{version} 版可能给出不同的数值，详见其更新日志。',
  ],
  'refresh.notes': ['Notes', '提示'],
  'recipe.misfit.moreFigures': [
    '{count} deleted {count|row was|rows were} mostly empty and now {count|has|have} more figures: {rows}.',
    '有 {count} 个被删除的行原先大多为空，现在有了更多数值：{rows}。',
  ],
  'recipe.misfit.nowFilled': [
    '{rows} {count|was|were} deleted while empty, and {count|comes|come} in now that {count|it has|they have} figures.',
    '{rows} 删除时没有数值，现在有了数值，因此予以保留。',
  ],
  'cli.replay.preview': [
    'Say what refreshing a project would change, and change nothing',
    '仅说明刷新项目会带来的变化，不作更改',
  ],
  'cli.replay.accept': [
    'Refresh even if the data shrinks or is cut off, a unit changes or a chart breaks',
    '即使数据减少或不完整、单位改变或图表无法绘制，也照常刷新',
  ],
  'cli.replay.match': [
    'A column or row that the file has renamed; it keeps its old name. Repeat for others',
    '文件中改了名的列或行，仍沿用旧名称。可多次给出',
  ],
  'cli.replay.badMatch': ['--match takes OLD=NEW, not “{value}”.', '--match 的格式为 旧名称=新名称，不能是“{value}”。'],
  'cli.replay.update': [
    'Run again whatever is out of date in a project, without reading its files',
    '不重新读取文件，仅重新运行项目中已过期的内容',
  ],
  'cli.replay.updateAlone': [
    '--update takes no data file and no --preview.',
    '--update 不能与数据文件或 --preview 同时使用。',
  ],
  'cli.replay.onlyProjects': [
    '{flag} applies to a project, not to a recipe.',
    '{flag} 只适用于项目，不适用于操作脚本。',
  ],
  'cli.replay.concerns': [
    'Nothing was changed. {first} If that is meant, add --accept-changes; --preview lists every change.{hint}',
    '未作任何更改。{first}如确属预期，请加上 --accept-changes；用 --preview 可查看全部变化。{hint}',
  ],
  'cli.replay.otherEdition': [
    'Nothing was saved. {first} If that is meant, add --accept-changes.',
    '未保存任何内容。{first}如确属预期，请加上 --accept-changes。',
  ],
  'cli.replay.matchHint': [
    ' If “{name}” is now “{candidate}”, add --match "{name}={candidate}".',
    '如果“{name}”已改名为“{candidate}”，请加上 --match "{name}={candidate}"。',
  ],
  'cli.replay.failed': ['{reason}{hint}', '{reason}{hint}'],
  'cli.replay.unmatched': ['No longer found: {names}.{hint}', '找不到的名称：{names}。{hint}'],
  'cli.replay.inSource': ['{name}: {text}', '{name}：{text}'],
} as const satisfies Messages;
