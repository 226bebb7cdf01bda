import type { Messages } from '../text';

export const messages = {
  'command.guide': ['What do you want to do?', '您想做什么？'],
  'command.guide.help': [
    'Choose a goal, and Almanac suggests the method that suits your data.',
    '选择目标，Almanac 会根据数据推荐合适的方法。',
  ],
  'guide.recommended': ['Recommended', '推荐'],
  'guide.role': ['{role}: {names}', '{role}：{names}'],
  'guide.needsData': ['First, it needs your data.', '首先需要您的数据。'],
  'guide.chooseFile': ['Choose a file…', '选择文件…'],
  'guide.otherFile': ['Use another file…', '改用其他文件…'],
  'guide.openExample': ['Open the Example', '打开示例'],
  'guide.tryExample': ['Or try a worked example', '也可以先试试示例'],
  'guide.stack': ['Stack files into one table', '将多个文件堆叠为一张表'],
  'guide.stack.help': [
    'Choose all the editions at once. Their columns are matched by name, and you see the table before it is imported.',
    '一次选中各年的文件，程序会按列名对齐，导入前可先预览。',
  ],
  'guide.chooseFiles': ['Choose the files…', '选择多个文件…'],
  'guide.arrange': ['Arrange the report', '整理报告'],
  'guide.arrange.help': [
    'It holds every result and chart, with a reading and a methods paragraph. Reorder them, or leave some out.',
    '报告汇集了所有结果和图表，并附结果解读和方法说明，可调整顺序或隐藏部分内容。',
  ],
  'guide.showReport': ['Show the report', '查看报告'],
  'guide.export': ['Export it as it is', '直接导出'],
  'guide.export.help': [
    'As Word, PDF, HTML or Excel, in either language.',
    '导出为 Word、PDF、HTML 或 Excel，中英文均可。',
  ],
  'goal.forecast': ['Forecast future values', '预测未来走势'],
  'goal.forecast.help': [
    'Extend a series over the next years, months or days.',
    '把序列外推到今后几年、几个月或几天。',
  ],
  'goal.forecast.which': ['What should be forecast?', '要预测哪个变量？'],
  'goal.forecast.lacks': [
    'This needs a numeric column with at least three periods.',
    '需要一个至少有三期数据的数值列。',
  ],
  'goal.predict': ['Predict a number', '根据因素估算数值'],
  'goal.predict.help': [
    'Estimate a cost, a strength or a yield from the things that affect it.',
    '根据各影响因素估算造价、强度、产量等。',
  ],
  'goal.predict.which': ['What should be predicted?', '要估算哪个变量？'],
  'goal.predict.lacks': [
    'This needs a numeric column to predict, and another to predict it from.',
    '需要一个待估算的数值列，以及至少一个影响因素。',
  ],
  'goal.classify': ['Diagnose or classify', '诊断或分类'],
  'goal.classify.help': [
    'Learn from cases whose class is known, such as a fault or a grade, and judge new ones.',
    '从故障类型、等级等类别已知的样本中学习，再判断新样本。',
  ],
  'goal.classify.which': ['Which variable holds the class?', '哪个变量是类别？'],
  'goal.classify.lacks': [
    'This needs a column of known classes, each with several rows, and another to tell them from. With no known classes, group similar rows instead.',
    '需要一列已知类别（每类有若干行）和至少一个判别依据。若类别未知，请选“把相似的样本归类”。',
  ],
  'goal.rank': ['Rank by a composite index', '综合评价与排名'],
  'goal.rank.help': ['Score regions, firms or plans on several indicators.', '根据多项指标给地区、企业或方案打分。'],
  'goal.rank.lacks': ['This needs at least two numeric indicators.', '需要至少两个数值指标。'],
  'goal.regional': ['Study regions over the years', '区域研究（时空分析）'],
  'goal.regional.help': [
    'Build an index, map it, measure the gaps and explain it. Come back here after each step.',
    '构建指数、绘制地图、测度差异、分析影响因素。每完成一步，可回到这里继续。',
  ],
  'goal.regional.which': ['Which figure is the study about?', '研究哪个指标？'],
  'goal.regional.lacks': [
    'This needs a column of regions and a number for each. If the regions or years run across the top, import the file again as a panel.',
    '需要一列地区名称和至少一个数值指标。如果地区或年份横向排列，请重新导入并选择面板形式。',
  ],
  'goal.compare': ['Compare groups', '比较组间差异'],
  'goal.compare.help': ['Test whether groups differ by more than chance.', '检验各组之间的差异是否显著。'],
  'goal.compare.which': ['Which variable gives the groups?', '按哪个变量分组？'],
  'goal.compare.lacks': [
    'This needs a column that names each row’s group, and another to compare. If each group has its own column, stack them first with Data › Wide to Long.',
    '需要一列组别和至少一个待比较的变量。若每组各占一列，请先用“数据 › 宽表转长表”堆叠。',
  ],
  'goal.relate': ['Find related variables', '找出相关的变量'],
  'goal.relate.help': ['See which variables go together, and how strongly.', '查看哪些变量相互关联，关联有多强。'],
  'goal.relate.lacks': ['This needs two numeric columns, or two categorical ones.', '需要两个数值列或两个分类列。'],
  'goal.cluster': ['Group similar rows', '把相似的样本归类'],
  'goal.cluster.help': ['Find types among cases whose classes are not known.', '类别未知时，找出样本中的几种类型。'],
  'goal.cluster.lacks': ['This needs a numeric column and at least four rows.', '需要至少一个数值列和四行数据。'],
  'goal.summarise': ['Summarise the data', '了解数据概况'],
  'goal.summarise.help': ['Get the means, spreads and counts.', '计算均值、离散程度和频数。'],
  'goal.summarise.lacks': ['No column has values that vary.', '没有取值有变化的列。'],
  'goal.clean': ['Clean up the data', '清理数据'],
  'goal.clean.help': ['Deal with gaps, outliers and repeated rows.', '处理缺失值、异常值和重复的行。'],
  'goal.clean.lacks': ['This needs at least two rows.', '需要至少两行数据。'],
  'goal.combine': ['Combine yearbook files', '合并年鉴等多个文件'],
  'goal.combine.help': ['Make one table from several years or sources.', '把不同年份或来源的表合成一张。'],
  'goal.chart': ['Draw a chart', '绘制图表'],
  'goal.chart.help': ['Make a figure for a paper or for slides.', '制作论文或幻灯片用的图。'],
  'goal.chart.which': ['What should it show?', '要展示哪个变量？'],
  'goal.chart.lacks': [
    'There is no numeric column. To count categories, use Graphs › Chart Builder.',
    '没有数值列。要绘制各类别的计数，请用“图形 › 图表构建器”。',
  ],
  'goal.report': ['Write a report', '撰写报告'],
  'goal.report.help': ['Put your tables and figures into one document.', '把表格和图汇编成一份文档。'],
  'goal.report.lacks': [
    'A report is made of results and charts, and there are none yet. Choose another goal first.',
    '报告由结果和图表组成，目前还没有。请先选择其他目标完成分析。',
  ],
  'why.forecast': [
    '“{time}” gives {periods} periods. The automatic method blends several trends, and is tested on the series’ own past.',
    '按“{time}”共有 {periods} 期。自动方法组合多种趋势，并用历史数据回测。',
  ],
  'why.forecast.panel': [
    'This is a panel, so each “{series}” gets its own forecast over “{time}”, tested on its own past.',
    '这是面板数据，将对每个“{series}”按“{time}”分别预测，并用历史数据回测。',
  ],
  'why.forecast.noTime': [
    'No column tells the time. Choose one in the wizard, or the {periods} rows are taken as periods, oldest first.',
    '未找到时间列。请在向导中指定，否则将把这 {periods} 行视为由早到晚的各期。',
  ],
  'why.forecast.severalKeys': [
    'Or name the variables that together tell the series apart, and forecast each.',
    '也可以指定能共同区分各序列的分组变量，分别预测。',
  ],
  'why.repeatedTimes': [
    'Several rows share each “{time}”, and a forecast needs one. Sum or average them first.',
    '同一“{time}”有多行，而预测要求每期一行，请先求和或取平均。',
  ],
  'why.regionColumns': [
    'If these {count} columns are regions, stack them so that each region has a row for each year. Name the values after their indicator, then come back here.',
    '如果这 {count} 列是各个地区，请先把它们堆叠成每个地区每年一行，并用指标名为数值列命名，再回到这里。',
  ],
  'why.yearColumns': [
    '{count} columns are years. Stack them so that each year has a row, then come back here.',
    '有 {count} 列是年份。请先把它们堆叠成每年一行，再回到这里。',
  ],
  'why.grey': [
    'The series is short and positive, as the grey model wants. It suits steady growth.',
    '序列较短且均为正值，符合灰色模型的要求，适合平稳增长的序列。',
  ],
  'why.lagNetwork': [
    'The series is long enough for a network to learn from its past values.',
    '序列足够长，可以让神经网络从历史值中学习。',
  ],
  'why.response': [
    'The record is long and has rainfall in “{name}”, which foretells more than the past alone.',
    '记录较长且含降雨量“{name}”，比只用历史值更有预见性。',
  ],
  'why.network': [
    '{rows} rows are enough for a network on {inputs} {inputs|input|inputs}. It tunes itself, and says whether it beats a linear model.',
    '{rows} 行数据足以对 {inputs} 个自变量训练网络。它会自动调参，并说明是否优于线性模型。',
  ],
  'why.network.small': [
    'It can follow curved effects, but may not beat an equation on so few rows. Its verdict will say.',
    '能拟合非线性关系，但样本这么少，未必优于线性方程，请以结论为准。',
  ],
  'why.network.wide': [
    '{inputs} inputs are too many for a readable equation. A network tunes itself to discount the idle ones.',
    '{inputs} 个自变量太多，不宜列成方程。网络会自动调参，弱化无关的变量。',
  ],
  'why.fewRows': [
    'With only {rows} rows for {inputs} {inputs|input|inputs}, a simple equation is the least likely to fit noise.',
    '只有 {rows} 行数据、{inputs} 个自变量，简单的方程最不容易过拟合。',
  ],
  'why.equation': [
    'For an equation, with each input’s effect and significance.',
    '可得到方程，以及各自变量的作用和显著性。',
  ],
  'why.compare': [
    'Takes longer, but tries seven methods and keeps the best.',
    '耗时较长，但会比较七种方法并保留最好的。',
  ],
  'why.tree': ['For if-then rules that can be applied by hand.', '可得到能手工套用的“如果—那么”规则。'],
  'why.images': ['Texture and shape features work from few images.', '纹理和形状特征只需少量图像即可奏效。'],
  'why.cnn': ['Learns its own features, given hundreds of images or more.', '有数百张以上图像时，可自动学习特征。'],
  'why.pixels': ['If the numbered columns are the pixels of square images.', '适用于各编号列是方形图像像素的情形。'],
  'why.gestures': ['The rows are recorded gestures.', '各行是录制的手势。'],
  'why.documents': ['“{name}” holds text, whose words can tell the class.', '“{name}”是文本，可根据其中的词语分类。'],
  'why.survival': [
    'If cases were followed for different times. Choose the variable that says how long.',
    '适用于各样本随访时间不同的情形，请指定时间变量。',
  ],
  'why.regionalJoin': [
    'Brings in the indicators of another download. 北京, 北京市 and Beijing are matched for you.',
    '并入另一份数据中的指标。“北京”“北京市”和 Beijing 会自动匹配。',
  ],
  'why.regionalIndex': [
    'Weights the indicators into one score. Keep only those of your index, mark the costs, and save the index to the dataset.',
    '把各指标加权为综合指数。请只保留指标体系中的变量，指明逆向指标，并将指数保存到数据集。',
  ],
  'why.coupling': [
    'Measures how well the sub-indices keep in step. Save D to study it further.',
    '测度各分项指数之间的协调程度。保存 D 后可继续分析。',
  ],
  'why.map': ['Shows where it is high and low, for one year or several.', '展示某一年或若干年的空间分布。'],
  'why.inequality': ['Measures the gaps between regions, and where they come from.', '测度地区差异及其来源。'],
  'why.moran': ['Tests whether neighbours are alike, and maps the clusters.', '检验相邻地区是否相似，并绘制集聚图。'],
  'why.panel': [
    'Finds what goes with it, net of each region and each year. Choose inputs that are not part of it.',
    '在控制地区和年份效应后分析其影响因素。自变量不应是构成该指标的变量。',
  ],
  'why.composite': [
    'Weights the {count} indicators into one score. In the wizard, mark those for which less is better.',
    '把 {count} 个指标加权为一个得分。请在向导中指明哪些是越小越好的逆向指标。',
  ],
  'why.factorRanking': [
    'Ranks by factor scores, if the indicators overlap and more is better in all.',
    '指标信息重叠且都是越大越好时，可按因子综合得分排名。',
  ],
  'why.groups': [
    'Gives {count} numeric {count|variable|variables} a t test, analysis of variance or rank test, as the data allows.',
    '根据数据特点，对 {count} 个数值变量选用 t 检验、方差分析或秩和检验。',
  ],
  'why.groups.many': [
    'Tests each of the {count} numeric variables, allowing for the chance findings that so many tests bring.',
    '逐个检验 {count} 个数值变量，并对多重比较作校正。',
  ],
  'why.crosstabs': [
    'Categories are compared by their counts, with a chi-square test.',
    '分类变量按频数比较，并作卡方检验。',
  ],
  'why.correlate': [
    'Measures how closely each pair of the {count} numeric variables moves together.',
    '衡量 {count} 个数值变量两两之间的相关程度。',
  ],
  'why.correlate.series': [
    'Correlates the {count} numeric variables, and tests each pair net of any trend that they share.',
    '计算 {count} 个数值变量的相关系数，并在扣除共同趋势后检验。',
  ],
  'why.factor': [
    'Sorts the {count} variables into a few sets that vary together.',
    '把 {count} 个变量归纳为少数几个共同因子。',
  ],
  'why.kmeans': [
    'Groups the rows on {count} numeric {count|variable|variables}, and chooses the number of groups.',
    '按 {count} 个数值变量对样本分组，并自动确定类数。',
  ],
  'why.som': ['There are enough rows to draw them as a map.', '样本足够多，可以画成一张直观的映射图。'],
  'why.describe': [
    'The centre, spread and histogram of {count} numeric {count|variable|variables}.',
    '给出 {count} 个数值变量的集中趋势、离散程度和直方图。',
  ],
  'why.frequencies': ['Counts and percentages for the categories.', '给出各类别的频数和百分比。'],
  'why.gaps': ['{count} numeric {count|variable has|variables have} gaps.', '有 {count} 个数值变量含缺失值。'],
  'why.outliers': [
    'Marks values far from the rest, which may be typing errors.',
    '标出远离其他数据的值，它们可能是录入错误。',
  ],
  'why.duplicates': ['Marks rows that were entered twice.', '标出重复录入的行。'],
  'why.append': [
    'For another imported dataset with more rows of the same variables.',
    '已导入的另一个数据集变量相同、样本不同时使用。',
  ],
  'why.join': [
    'For another imported dataset with more variables about the same rows.',
    '已导入的另一个数据集样本相同、变量不同时使用。',
  ],
  'why.line': ['Its change over “{name}”.', '展示随“{name}”的变化。'],
  'why.bar': ['A bar for each “{name}”.', '每个“{name}”一根柱。'],
  'why.box': ['Its spread within each “{name}”.', '展示在各“{name}”中的分布。'],
  'why.scatter': ['Its relation to “{name}”, or to any other measurement.', '展示与“{name}”或其他指标的关系。'],
  'why.histogram': ['The shape of its distribution.', '展示分布的形状。'],
} as const satisfies Messages;
