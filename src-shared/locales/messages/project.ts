import type { Messages } from '../text';

export const messages = {
  'project.untitled': ['Untitled', '未命名'],
  'project.foreign': [
    '{path} is not an Almanac project. It has not been changed.',
    '{path} 不是 Almanac 项目。该文件未被改动。',
  ],
  'project.damaged': [
    '{path} is damaged and cannot be read. It has not been changed; try a backup copy.',
    '{path} 已损坏，无法读取。该文件未被改动，请尝试使用备份。',
  ],
  'project.damagedPart': [
    'Part of the project is damaged; try a backup copy.',
    '项目的部分内容已损坏，请尝试使用备份。',
  ],
  'project.newer': [
    '{path} was saved by a newer version of Almanac. Update Almanac to open it.',
    '{path} 由更新版本的 Almanac 保存，请升级后再打开。',
  ],
  'project.locked': [
    '{path} is locked by another program. Close it there and try again.',
    '{path} 已被其他程序锁定，请先在该程序中关闭后重试。',
  ],
  'project.readOnly': [
    '{path} is read-only, so changes could not be saved in it.',
    '{path} 是只读的，无法在其中保存更改。',
  ],
  'project.moved': [
    '{path} has been moved or deleted. Use Save As to keep your work.',
    '{path} 已被移动或删除，请使用“另存为”保留当前工作。',
  ],
  'project.unreachable': [
    '{path} cannot be read or written. Check that its disk is connected and has room.',
    '无法读写 {path}。请检查磁盘是否已连接、空间是否充足。',
  ],
  'project.pathTooLong': [
    'A project cannot be kept under so long a path. Use a shorter name, or a folder nearer the top: {path}',
    '路径过长，无法在此保存项目。请缩短文件名，或改用层级较浅的文件夹：{path}',
  ],
  'project.saveDetached': [
    '{path} has been moved, deleted or replaced. Save this project before closing?',
    '{path} 已被移动、删除或替换。关闭前是否保存此项目？',
  ],
  'output.isSource': [
    '{path} is a source of this work, and writing over it would destroy the original. Choose another name.',
    '{path} 是本次工作的源文件，覆盖它会毁掉原始内容，请换一个文件名。',
  ],
  'output.isProject': [
    '{path} is an Almanac project, and writing over it would destroy it. Choose another name.',
    '{path} 是 Almanac 项目，覆盖它会毁掉该项目，请换一个文件名。',
  ],
  'cleanCopy.name': ['{name} (clean copy)', '{name}（干净副本）'],
  'cleanCopy.instead': ['Save a Clean Copy Instead…', '改为保存干净副本…'],
  'cleanCopy.ask': ['Save a clean copy with items that are out of date?', '项目中有已过期的内容，是否仍保存干净副本？'],
  'cleanCopy.stale': [
    '{names} {names|is|are} out of date, and may still show data that has since been changed or deleted. To leave that out of the copy, use Update All first.',
    '{names} 已过期，可能仍含有后来被修改或删除的数据。若不想让副本带上这些数据，请先执行“全部更新”。',
  ],
  'project.openElsewhere': [
    '{path} is open in another window. Close it there first.',
    '{path} 已在另一个窗口中打开，请先将其关闭。',
  ],
  'project.itemGone': ['That is no longer in the project.', '该内容已不在项目中。'],
  'project.recovered': [
    'This untitled project was recovered after Almanac closed unexpectedly. Use Save As to give it a name.',
    'Almanac 上次意外退出，已恢复此未命名项目。请使用“另存为”为其命名。',
  ],
  'result.name': ['{title}: {subject}', '{title}：{subject}'],
  'result.byMethod': ['{title}, {method}', '{title}（{method}）'],
  'result.again': ['{title} ({number})', '{title}（{number}）'],
  'run.dataChanged': [
    'The data was edited while this was running, so nothing was changed. Run it again.',
    '运行期间数据已被编辑，因此未作任何更改。请重新运行。',
  ],
  'run.columnsNotSaved': [
    'The data was edited while this was running, so the new columns were not added.',
    '运行期间数据已被编辑，因此未添加新列。',
  ],
  'action.import': ['Import {name}', '导入 {name}'],
  'action.rename': ['Rename', '重命名'],
  'action.delete': ['Delete {name}', '删除 {name}'],
  'action.type': ['Edit cell', '编辑单元格'],
  'action.paste': ['Paste', '粘贴'],
  'action.clear': ['Clear contents', '清除内容'],
  'action.fill': ['Fill', '填充'],
  'action.replace': ['Replace', '替换'],
  'action.insertRows': ['Insert rows', '插入行'],
  'action.deleteRows': ['Delete rows', '删除行'],
  'action.moveRows': ['Move rows', '移动行'],
  'action.markTotals': ['Change total rows', '更改合计行'],
  'action.selectShown': ['Analyse only these', '仅分析这些行'],
  'action.sort': ['Sort', '排序'],
  'action.insertColumns': ['Insert columns', '插入列'],
  'action.deleteColumns': ['Delete columns', '删除列'],
  'action.moveColumns': ['Move columns', '移动列'],
  'action.changeVariables': ['Change variable', '更改变量'],
  'edit.emptyName': ['A name cannot be empty.', '名称不能为空。'],
  'edit.nameTaken': ['The name “{name}” is already in use.', '名称“{name}”已被使用。'],
  'edit.wrongType': [
    '“{text}” cannot go into row {row} of “{name}”, whose type is {type}. To keep it, change the type to Text in Variable View.',
    '“{name}”是{type}型变量，第 {row} 行不能填入“{text}”。如需保留，请在变量视图中将类型改为“文本”。',
  ],
  'edit.badFilter': [
    '“{text}” is not a value of “{name}”, whose type is {type}.',
    '“{text}”不是{type}型变量“{name}”的有效值。',
  ],
  'edit.formulaColumn': [
    '“{name}” is computed by a formula. To edit it by hand, first choose “Replace formula with values” in its column menu.',
    '“{name}”由公式计算得出。如需手动编辑，请先在该列的菜单中选择“将公式转为数值”。',
  ],
  'edit.orderMatters': [
    'Sorting would change the values of {names}, which depend on the order of the rows. First choose “Replace formula with values” in the column menu, or sort from the Data menu and let them be recomputed.',
    '{names} 依赖于行的顺序，排序会改变其数值。请先在列菜单中选择“将公式转为数值”，或通过“数据”菜单排序并允许重新计算。',
  ],
  'edit.usedByFormula': [
    '“{name}” cannot be deleted, because the formula of “{user}” uses it.',
    '“{user}”的公式用到了“{name}”，因此不能删除。',
  ],
  'edit.textIsNotScale': [
    '“{name}” is text, so its level cannot be Scale. Change its type to Number first.',
    '“{name}”是文本，测量级别不能为“标度”。请先将类型改为“数值”。',
  ],
  'edit.tooManyCells': [
    'At most {max} cells can be copied, pasted or filled at once. For more, import or export a file.',
    '一次最多复制、粘贴或填充 {max} 个单元格。更多数据请通过导入或导出文件处理。',
  ],
  'edit.nothingToPaste': ['The clipboard holds no text to paste.', '剪贴板中没有可粘贴的文本。'],
} as const satisfies Messages;
