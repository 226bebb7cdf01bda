import type { Messages } from '../text';

export const messages = {
  'annualReport.title': ['A city’s annual report', '城市年度统计报告'],
  'annualReport.help': [
    'Five yearbook files become a Word report with tables, charts and live numbers. Refresh turns it into next year’s.',
    '由五年的年鉴表生成含表格、图形和动态数字的 Word 报告，刷新一次即得下一年度的报告。',
  ],
  'annualReport.folder': ['Almanac annual report example', 'Almanac 年度报告示例'],
  'annualReport.ask': [
    'The example’s yearbook files and Word template will be copied to this folder. For next year’s report, choose File > Refresh from Source, and add yearbook-2024.csv as an edition.',
    '示例所用的年鉴表和 Word 模板将复制到以下文件夹。如需下一年度的报告，请选择“文件 > 从源文件刷新”，再用“添加一期”加入 yearbook-2024.csv。',
  ],
  'regionalStudy.title': ['A study of 31 provinces', '31 个省份的区域研究'],
  'regionalStudy.help': [
    'Three simulated downloads become an index, maps, Gini and Moran tables and panel regressions, ready for Word.',
    '由三份模拟数据得到综合指数、地图、基尼系数、莫兰指数和面板回归表，可直接导出到 Word。',
  ],
  'regionalStudy.folder': ['Almanac regional study example', 'Almanac 区域研究示例'],
  'regionalStudy.ask': [
    'The example’s three simulated downloads will be copied to this folder. Choose Change settings on any result to see how it was made.',
    '示例所用的三份模拟数据将复制到以下文件夹。在任一结果上选择“修改设置”，即可查看其做法。',
  ],
  'questionnaireStudy.title': ['A questionnaire’s results chapter', '问卷研究的结果章节'],
  'questionnaireStudy.help': [
    'Simulated answers from Wenjuanxing become a chapter with reliability, validity, group differences and mediation.',
    '由模拟的问卷星答卷得到含信效度、差异分析、相关和中介效应的论文章节，可直接导出到 Word。',
  ],
  'questionnaireStudy.folder': ['Almanac questionnaire example', 'Almanac 问卷研究示例'],
  'questionnaireStudy.ask': [
    'The example’s simulated answers will be copied to this folder. Choose Change settings on any result to see how it was made.',
    '示例所用的模拟答卷将复制到以下文件夹。在任一结果上选择“修改设置”，即可查看其做法。',
  ],
  'annualReport.copy': ['Copy and Open', '复制并打开'],
} as const satisfies Messages;
