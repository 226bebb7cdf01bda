import type { Messages } from '../text';

export const recipes = {
  'command.showRecipe': ['Recipe…', '操作脚本…'],
  'command.showRecipe.help': [
    'View, edit, save or run the recorded steps, like SPSS syntax.',
    '查看、编辑、保存或运行已记录的步骤，相当于 SPSS 的语法。',
  ],
  'command.openRecipe': ['Open Recipe…', '打开操作脚本…'],
  'command.refresh': ['Refresh from Source…', '从源文件刷新…'],
  'command.refresh.help': [
    'Read the source files again, and update everything made from them.',
    '重新读取源文件，并更新由其得到的全部内容。',
  ],
  'fileType.recipe': ['Almanac recipe', 'Almanac 操作脚本'],
  'recipe.title': ['Recipe', '操作脚本'],
  'recipe.recorded': [
    'Every step that led to what is in this project. Running it again adds a second copy of each item.',
    '得到本项目现有内容的全部步骤。再次运行会为每项内容另建一份。',
  ],
  'recipe.draft': [
    'A draft. Running it adds to the project, and can be undone in one step.',
    '这是一份草稿。运行结果会加入项目，可一步撤销。',
  ],
  'recipe.showRecorded': ['Show Recorded Steps', '显示已记录的步骤'],
  'recipe.showDraft': ['Back to Draft', '返回草稿'],
  'recipe.open': ['Open…', '打开…'],
  'recipe.copy': ['Copy', '复制'],
  'recipe.copied': ['Copied', '已复制'],
  'recipe.paste': ['Paste', '粘贴'],
  'recipe.paste.help': [
    'Write these settings as a step of a recipe, without running them',
    '将当前设置写成操作脚本中的一步，暂不运行',
  ],
  'recipe.running': ['Run recipe', '运行操作脚本'],
  'recipe.refresh': ['Refresh', '刷新'],
  'recipe.refresh.title': ['Refresh from Source', '从源文件刷新'],
  'recipe.refresh.help': [
    'The files are read again, and every edit, transform, model, result and chart follows. You see the changes first.',
    '重新读取文件，各项编辑、变换、模型、结果和图表随之更新。更改之前会先列出变化。',
  ],
  'recipe.otherFile': ['Other File…', '更换文件…'],
  'recipe.pasted': ['Pasted text', '粘贴的文本'],
  'recipe.rerun': ['Run Again', '重新运行'],
  'recipe.stale': ['Out of date', '已过期'],
  'recipe.stale.banner': [
    'Out of date: the data that this was made from has changed since.',
    '已过期：生成此内容所用的数据后来发生了变化。',
  ],
  'recipe.stale.columns': [
    'Out of date: {names} {names|was|were} made from data, or by a model, that has changed since.',
    '已过期：生成 {names} 所用的数据或模型后来发生了变化。',
  ],
  'recipe.broken': ['Cannot be drawn', '无法绘制'],
  'recipe.updateAll': ['Update All', '全部更新'],
  'command.updateAll': ['Update All', '全部更新'],
  'command.updateAll.help': ['Run again everything that is out of date, in order.', '按顺序重新运行所有已过期的内容。'],
  'recipe.staleCount': ['{count} out of date', '{count} 项已过期'],
  'recipe.upToDate': ['Everything is up to date.', '所有内容均为最新。'],
  'recipe.notUpdated': [
    'Step {number} ({title}) could not be run again. {reason}',
    '第 {number} 步（{title}）无法重新运行。{reason}',
  ],
  'recipe.leftStale.update': [
    'Still out of date, because {names|it|they} could not be made again from what is in the project: {names}.',
    '以下内容无法用项目中现有的内容重新生成，仍为过期状态：{names}。',
  ],
  'recipe.leftStale.refresh': [
    'Still marked out of date, for instance for preceding a later selection or transform: {names}. Update All runs {names|it|them} on the data as it is now.',
    '以下内容仍标为已过期（如在后来的筛选或变换之前生成）：{names}。“全部更新”可按当前数据重新运行。',
  ],
  'recipe.leftBroken': [
    '{names|This chart|These charts} can no longer be drawn: {names}.',
    '以下图表已无法绘制：{names}。',
  ],
  'run.savedAs': ['The data already had columns of these names, so {renamed}.', '数据中已有同名的列，因此{renamed}。'],
  'run.savedAsOne': ['{name} was saved as {saved}', '{name} 保存为 {saved}'],
  'chart.beyondLimits.x': [
    'Some values lie beyond the limits of the horizontal axis, and are not shown.',
    '部分数值超出横轴范围，未予显示。',
  ],
  'chart.beyondLimits.y': [
    'Some values lie beyond the limits of the vertical axis, and are not shown.',
    '部分数值超出纵轴范围，未予显示。',
  ],
  'output.toDataset': ['Show the data that this was made from', '查看所用的数据'],
  'output.toMade': ['Show the dataset that this made', '查看生成的数据集'],
  'output.toModel': ['Show the model that this made', '查看生成的模型'],
  'recipe.done': ['{count} {count|step was|steps were} carried out.', '已执行 {count} 个步骤。'],
  'recipe.atStep': ['Step {number}: {title}', '第 {number} 步：{title}'],
  'recipe.inStep': ['Step {number} ({title}): {text}', '第 {number} 步（{title}）：{text}'],
  'recipe.failed': [
    'Step {number} ({title}) failed, so nothing was changed. {reason}',
    '第 {number} 步（{title}）失败，因此未作任何更改。{reason}',
  ],
  'recipe.askFiles': [
    'This will read {count|a file|these files} on your computer. Go on?',
    '此操作将读取电脑上的以下文件，是否继续？',
  ],
  'recipe.readFiles': ['Read and Run', '读取并运行'],
  'recipe.askMisfits': [
    'Some edits that were made by hand do not fit this data. Go on without them? They stay in the recipe.',
    '部分手工编辑与当前数据不符。是否跳过它们并继续？这些编辑仍保留在操作脚本中。',
  ],
  'recipe.skipEdits': ['Go On Without Them', '跳过并继续'],
  'recipe.clearKeeping': ['Clear, but Keep the Recipe', '清除，但保留操作脚本'],
  'recipe.clearNote': [
    'The recipe holds file paths and the old values of edited cells, so its imports and edits are cleared too, unless you keep it. Without them, Refresh no longer works.',
    '操作脚本含有文件路径和被改单元格的旧值，因此默认一并清除。清除后将无法再刷新。',
  ],

  'recipe.misfit.noRow': [
    '{count} edited {count|row is|rows are} gone or can no longer be told apart: {rows}.',
    '有 {count} 个编辑过的行已不存在或无法唯一确定：{rows}。',
  ],
  'recipe.misfit.otherValue': [
    'In {count} {count|row|rows} the data no longer has the value that was corrected: {rows}.',
    '有 {count} 行的数值已不是当初被修改的值：{rows}。',
  ],
  'recipe.misfit.repeated': [
    '{count} {count|row that was typed in is|rows that were typed in are} now in the data already: {rows}.',
    '手工录入的 {count} 行在数据中已经存在：{rows}。',
  ],
  'recipe.misfit.byPosition': [
    'It was made on so many rows that only their positions were recorded, and the data has changed. Data > Select Cases can state it as a rule.',
    '该编辑涉及的行太多，只记录了行号，而数据已经变化。可改用“数据 > 选择个案”按条件处理。',
  ],
  'recipe.otherSheet': [
    'There is no sheet “{sheet}”, so the file’s only table was read.',
    '没有名为“{sheet}”的工作表，已改为读取文件中唯一的表。',
  ],
  'recipe.noDataset': ['There is no dataset “{name}”.', '没有名为“{name}”的数据集。'],
  'recipe.noSuchId': ['No earlier result or chart has the id “{id}”.', '前面的步骤中没有 id 为“{id}”的结果或图表。'],
  'recipe.noModel': ['There is no model “{name}”.', '没有名为“{name}”的模型。'],
  'recipe.noOrigin': [
    '“{name}” would have to be made again, but the recipe does not say where it came from. Import it afresh.',
    '需要重新生成“{name}”，但操作脚本中没有它的来源。请重新导入。',
  ],
  'recipe.nothingToRefresh': [
    'No dataset in this project has a recorded source file.',
    '本项目中没有记录了源文件的数据集。',
  ],
  'recipe.tooManyFiles': [
    'In the window, a recipe can read at most {max} files.',
    '在窗口中，一个操作脚本最多读取 {max} 个文件。',
  ],
  'recipe.tooLarge': [
    'A recipe can be at most {megabytes} MB as text. Keep large tables in files, not in pasted cells.',
    '操作脚本的文本最大为 {megabytes} MB。大型表格请保存为文件后导入，不要直接粘贴。',
  ],
  'recipe.foreign': [
    'This is not an Almanac recipe, which starts with “recipe: 2”.',
    '这不是 Almanac 操作脚本（应以“recipe: 2”开头）。',
  ],
  'recipe.newer': ['This recipe is from a newer version of Almanac.', '此操作脚本来自更新版本的 Almanac。'],
  'recipe.badSyntax': [
    'Line {line} of the recipe cannot be read. Check its indentation, brackets and quotes. ({reason})',
    '无法解析操作脚本第 {line} 行，请检查缩进、括号和引号。（{reason}）',
  ],
  'recipe.notPlain': [
    'Line {line} of the recipe has an alias (*) or is nested too deeply.',
    '操作脚本第 {line} 行含有别名（*）或嵌套过深。',
  ],
  'recipe.twoDocuments': [
    'A recipe is one YAML document. Remove the line with “---”.',
    '操作脚本只能是一个 YAML 文档，请删除“---”所在的行。',
  ],
  'recipe.repeatedField': [
    'Line {line} of the recipe gives “{name}” a second time.',
    '操作脚本第 {line} 行重复给出了“{name}”。',
  ],
  'recipe.unknownField': [
    'Line {line} of the recipe has “{name}”, which does not belong there.',
    '操作脚本第 {line} 行的“{name}”不应出现在此处。',
  ],
  'recipe.missingField': [
    'The step at line {line} of the recipe lacks “{name}”.',
    '操作脚本第 {line} 行处的步骤缺少“{name}”。',
  ],
  'recipe.badField': [
    'Line {line} of the recipe has a value that “{name}” cannot take.',
    '操作脚本第 {line} 行中“{name}”的取值无效。',
  ],

  'recipe.step.import': ['Import', '导入'],
  'recipe.step.newDataset': ['New dataset', '新建数据集'],
  'recipe.step.openModel': ['Import a model', '导入模型'],
  'recipe.step.run': ['Run', '运行'],
  'recipe.step.applyModel': ['Apply a model', '应用模型'],
  'recipe.step.chart': ['Chart', '图表'],
  'recipe.step.panels': ['Figure of several panels', '组合图'],
  'recipe.step.report': ['Report', '报告'],
  'recipe.step.setCells': ['Edit cells', '编辑单元格'],
  'recipe.step.addRows': ['Add rows', '添加行'],
  'recipe.step.deleteRows': ['Delete rows', '删除行'],
  'recipe.step.moveRows': ['Move rows', '移动行'],
  'recipe.step.markTotals': ['Change total rows', '更改合计行'],
  'recipe.step.selectRows': ['Analyse only these rows', '仅分析这些行'],
  'recipe.step.selectWhere': ['Analyse only the filtered rows', '仅分析筛选出的行'],
  'recipe.step.sort': ['Sort', '排序'],
  'recipe.step.replace': ['Replace', '替换'],
  'recipe.step.insertColumns': ['Insert columns', '插入列'],
  'recipe.step.deleteColumns': ['Delete columns', '删除列'],
  'recipe.step.clearColumns': ['Clear columns', '清空列'],
  'recipe.step.moveColumns': ['Move columns', '移动列'],
  'recipe.step.changeVariables': ['Change variables', '更改变量'],

  'cli.run.saveRecipe': ['Write the steps as a recipe, for replay', '将各步骤写成操作脚本，供 replay 使用'],
  'cli.replay': [
    'Run a recipe, or refresh a project in place, on the same or new data',
    '用原数据或新数据运行操作脚本，或就地刷新项目',
  ],
  'cli.replay.project': [
    'Add all that the recipe makes to this project, creating it if need be',
    '将操作脚本生成的全部内容加入此项目（不存在则新建）',
  ],
  'cli.replay.saveData': ['Write the last step’s data', '写出最后一步得到的数据'],
  'cli.replay.saveModel': ['Write the last model', '写出最后一个模型'],
  'cli.replay.allowFiles': ['Let it read files outside its own folder', '允许读取其所在文件夹以外的文件'],
  'cli.replay.skipEdits': [
    'Go on without the edits by hand that do not fit the data',
    '跳过与数据不符的手工编辑并继续',
  ],
  'cli.replay.outside': [
    'It asks to read {path}, which is hidden or outside its folder. Give that file after its name, or add --allow-files.',
    '它要读取 {path}，该文件是隐藏文件或不在其所在文件夹内。请在命令中给出该文件，或加上 --allow-files。',
  ],
  'cli.replay.tooManyFiles': [
    'There are more data files than imports ({count}).',
    '给出的数据文件多于导入步骤（{count} 个）。',
  ],
  'cli.replay.misfits': [
    'Nothing was changed, because edits by hand do not fit this data ({count} in all; --skip-edits goes on without them). {first}',
    '手工编辑与当前数据不符（共 {count} 处，可用 --skip-edits 跳过），因此未作任何更改。{first}',
  ],
  'cli.replay.inPlace': [
    'A project is refreshed in place, so --project does not apply. Copy the file first to keep the old one.',
    '项目是就地刷新的，不能使用 --project。如需保留旧项目，请先复制文件。',
  ],
} as const satisfies Messages;
