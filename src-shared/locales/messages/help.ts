import type { Messages } from '../text';

export const messages = {
  'command.showUserGuide': ['User Guide', '用户指南'],
  'command.showUserGuide.help': ['Whole jobs step by step, with pictures.', '配图讲解如何一步步完成整项工作。'],
  'command.showHelp': ['Help on Procedures', '分析方法帮助'],
  'command.showHelp.help': ['When to use each, how it works and how to read it.', '各方法的适用场合、原理和结果解读。'],
  'command.showEquivalents': ['From SPSS and MATLAB', 'SPSS 与 MATLAB 对照'],
  'command.showEquivalents.help': [
    'Where each menu command or function is in Almanac.',
    '各菜单命令和函数在 Almanac 中的位置。',
  ],
  help: ['Help', '帮助'],
  'help.on': ['Help: {title}', '帮助：{title}'],
  'help.search': ['Search the help', '搜索帮助'],
  'help.pages': ['Help pages', '帮助目录'],
  'help.nothing': ['Nothing matches.', '没有匹配的内容。'],
  'help.use': ['When to use it', '适用场合'],
  'help.method': ['Method', '方法原理'],
  'help.reading': ['How to read the result', '结果解读'],
  'help.testing': ['Is the model any good?', '模型是否可靠'],
  'help.options': ['Variables and options', '变量与选项'],
  'help.default': ['Default: {value}.', '默认：{value}。'],
  'help.on.default': ['On by default.', '默认开启。'],
  'help.elsewhere': ['In other programs', '其他软件中的名称'],
  'help.open': ['Open the wizard', '打开向导'],
  'help.backToWizard': ['Back to the wizard', '返回向导'],
  'help.equivalents': [
    'Each row leads to the nearest counterpart here. Defaults and algorithms can differ, and SPSS’s menus vary a little between versions.',
    '每行对应本软件中最接近的功能。默认设置和算法可能有所不同，SPSS 各版本的菜单也略有差异。',
  ],
  'help.differences': [
    'Our validation rows, which stop training, are SPSS’s “testing” sample, and our test rows its “holdout”. A case is a row, where MATLAB’s networks take it as a column. Models scale their inputs and convert their answers back by themselves, so they need no mapminmax. In place of sim or predict, use Analyze › Apply Model; in place of syntax or a script, File › Recipe.',
    '这里的验证集（用于提前停止）相当于 SPSS 的“检验”样本，测试集相当于“坚持”样本。每个样本占一行，而 MATLAB 神经网络中每个样本占一列。模型会自动归一化和反归一化，无需 mapminmax。sim 或 predict 对应“分析 › 应用模型”；语法或脚本对应“文件 › 操作脚本”。',
  ],
} as const satisfies Messages;
