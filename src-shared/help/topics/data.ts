import type { Topics } from './topic';

export const data: Topics = {
  sort: {
    use: [
      'Put rows in order by several keys, such as region and then year. Lags, growth rates and {forecast} go by the dataset’s time, and need no sorting.',
      '按多个关键字排列各行，如先地区后年份。滞后值、增长率和{forecast}均按数据集的时间计算，无需先排序。',
    ],
    method: [
      'Ties keep their order. Chinese sorts by pinyin, missing values go last, and totals at the top or bottom stay there.',
      '取值相同的行保持原有顺序。中文按拼音排序，缺失值排在最后，位于首尾的合计行不动。',
    ],
    reading: [
      'The dataset itself is reordered, and Undo restores it. Live lags and growth rates depend on the order, so a sort that would change them needs your consent.',
      '数据集本身的顺序会改变，可撤销。自动更新的滞后值和增长率取决于行序，排序会改变它们时需要您确认。',
    ],
  },
  select: {
    use: [
      'Limit analyses to some rows, such as year >= 2015. A filter in Data View only hides rows from the grid. To set rows aside for testing use {partition}.',
      '只分析部分行，如 year >= 2015。数据视图中的筛选只是隐藏行，不影响分析。要留出测试集请用{partition}。',
    ],
    method: [
      'The condition is a formula, worked out for each row. Rows that fail are deselected or deleted, or the rest are copied to a new dataset. A condition that is missing fails.',
      '条件是逐行计算的公式。不满足的行可取消选中或删除，也可把满足的行复制为新数据集。条件结果缺失视为不满足。',
    ],
    reading: [
      'Check the count of rows that met the condition. Deselected rows stay in the data, but out of every later analysis and chart until you select all rows again.',
      '请核对满足条件的行数。未选中的行仍在数据中，但在重新全选之前，不参与之后的任何分析和图表。',
    ],
  },
  duplicates: {
    use: [
      'Find rows that were entered twice, or repeated keys such as region and year before {join} or {wide}. To combine repeats into one row use {aggregate}.',
      '查找重复录入的行，或在{join}、{wide}之前检查“地区 + 年份”等关键字是否重复。要把重复的行合为一行，请用{aggregate}。',
    ],
    method: [
      'Rows with equal values on all the compared variables are repeats of the first, or the last, of them. Rows in which those values are all missing do not count.',
      '所比较的变量取值全部相同的行，以第一行或最后一行为主个案，其余为重复。这些变量全部缺失的行不计。',
    ],
    reading: [
      'The table says which row each duplicate repeats. Mark them and look before you delete: two real cases can have the same values.',
      '结果表列出每个重复行与哪一行相同。建议先标记、查看，再删除：两个真实样本也可能取值相同。',
    ],
  },
  partition: {
    use: [
      'Fix one split of the rows, to use in several models or another program. Models split the rows by themselves otherwise, and {compare} gives all its learners the same splits. Do not split a time series at random.',
      '固定一种样本划分，供多个模型或其他软件共用。平时各模型会自行划分，{compare}也会让各学习器使用相同划分。时间序列不应随机划分。',
    ],
    method: [
      'Rows are dealt at random in the given shares, within each stratum if you name one, and keeping each group whole. The same seed gives the same split.',
      '按给定比例随机分配各行，可分层，也可整组划分。随机数种子相同，划分就相同。',
    ],
    reading: [
      'Choose the new column as the partition variable in a model’s Validation step. Train rows fit, validation rows stop the training, and test rows score. SPSS calls the last two testing and holdout.',
      '在模型的“验证”步骤中把新列选为分区变量。训练集用于拟合，验证集用于提前停止，测试集用于评分；后两者在 SPSS 中称为“检验”和“坚持”样本。',
    ],
  },
  match: {
    use: [
      'Build a control sample, such as a healthy firm of the same industry and size for each failed one. To adjust for many variables at once use {logistic}.',
      '用于构造对照样本，如为每家困境企业配一家同行业、规模相近的正常企业。需要同时控制多个变量时，请用{logistic}。',
    ],
    method: [
      'Among rows that are equal on the exact-match variables, each case takes the unused control nearest in size. The largest cases choose first, one control each per round.',
      '在精确匹配变量相同的行中，为每个研究样本选取规模最接近且尚未使用的对照。规模大的先选，每轮各选一个。',
    ],
    reading: [
      'Check how many cases found no control. The matched-set number serves as the pair number in {compare-groups}. Class shares in a matched sample are artificial, and so are probabilities fitted to it.',
      '请留意有多少样本未配到对照。配对组编号可在{compare-groups}中用作配对编号。配对样本中两类的比例是人为的，据此拟合的概率不代表总体。',
    ],
  },
  aggregate: {
    use: [
      'Turn detailed rows into one per group or period, such as daily sales into monthly totals. For a summary table only, use {describe}; to add a group’s total to each row, use {compute}.',
      '把明细数据汇总为每组或每期一行，如把日销量汇总为月销量。只需要统计表请用{describe}；要在每行旁添加组内合计请用{compute}。',
    ],
    method: [
      'Rows with the same group values are summarised, after dates are rolled up to the chosen period. Totals, deselected rows and missing values are left out. A missing group value forms its own group.',
      '先把日期归到所选周期，再对分组取值相同的行计算统计量。合计行、未选中的行和缺失值不参与；分组值缺失的行自成一组。',
    ],
    reading: [
      'The result is a new dataset with a count of rows for each group. Check the counts: an incomplete month or year has a misleadingly small sum.',
      '结果是新数据集，并附各组的行数。请核对行数：不完整的月份或年份，其总和会偏小。',
    ],
  },
  transpose: {
    use: [
      'Turn a table that has indicators down the side and years across the top, since analyses want a variable in each column. If it holds several regions too, use {long} and then {wide}.',
      '分析要求每列一个变量；指标在行、年份在列的表需要先转置。若表中还包含多个地区，请先用{long}，再用{wide}。',
    ],
    method: [
      'Each row becomes a column, named from the variable that you choose. Old column names that are periods become a date column. Deselected rows are left out.',
      '每行变为一列，列名取自所选的名称变量。原列名若是时期，则转为日期列。未选中的行不保留。',
    ],
    reading: [
      'The result is a new dataset; check its types in Variable View. A total that became a column has the role None, so models do not take it as an input.',
      '结果是新数据集，请在变量视图中核对类型。由合计行转成的列角色为“无”，不会被模型当作自变量。',
    ],
  },
  long: {
    use: [
      'Make a panel from a table with a column for each year, as {forecast} and {composite} need. {wide} is the reverse, and {transpose} simply swaps rows and columns.',
      '把每年一列的表整理成面板数据，供{forecast}和{composite}使用。反向操作是{wide}；只需行列互换请用{transpose}。',
    ],
    method: [
      'Each row becomes a row for every stacked column, with that column’s name in one new column and its value in another. The kept columns are repeated.',
      '原来的每一行按堆叠的列拆成多行，列名放入名称列，取值放入数值列，保留的列随之重复。',
    ],
    reading: [
      'The result is a new dataset. Check that the name column holds only what you meant to stack, and no total or note.',
      '结果是新数据集。请检查名称列，确认没有混入合计、备注等不该堆叠的列。',
    ],
  },
  wide: {
    use: [
      'Give each indicator, year or category its own column, when their names are listed in one column and their values in another. {long} is the reverse.',
      '指标、年份或类别的名称在一列、数值在另一列时，把它们展开为各占一列。反向操作是{long}。',
    ],
    method: [
      'There is a row for each combination of the row variables, and a column for each name. Two values for one cell are refused: settle them first with {duplicates} or {aggregate}.',
      '行标识变量的每种组合占一行，每个名称占一列。同一单元格出现两个值时不会执行，请先用{duplicates}或{aggregate}处理。',
    ],
    reading: [
      'The result is a new dataset, with a gap wherever a combination did not occur. Two half-empty columns usually mean that one name was spelt in two ways.',
      '结果是新数据集，原表中没有的组合为缺失值。若出现两列各缺一半，通常是同一名称有两种写法。',
    ],
  },
  join: {
    use: [
      'Bring together different variables about the same cases, such as output and population by region and year. For more cases of the same variables use {append}.',
      '合并同一批对象的不同变量，如按地区和年份合并产值表与人口表。变量相同、要增加样本时，请用{append}。',
    ],
    method: [
      'Rows are matched on equal keys, keeping all of this table’s rows, only the matches, or all of both. Missing keys never match. A key that repeats in the second table is refused unless you allow several matches.',
      '按关键变量相等来匹配，可保留本表全部行、仅匹配的行或两表全部行。关键变量缺失的行不参与匹配。第二个表的关键字重复时，须允许一对多才会执行。',
    ],
    reading: [
      'The result is a new dataset, and unmatched keys are named. They are often different spellings of one name: mend them with {recode} and join again.',
      '结果是新数据集，并列出未匹配的关键字。它们常常只是写法不同（如“北京”与“北京市”），可用{recode}统一后重新合并。',
    ],
  },
  append: {
    use: [
      'Add another dataset’s rows, such as a later year’s. For many files, choose them together in File › Import Data and stack them there. For more variables about the same cases use {join}.',
      '把另一个数据集的行接在后面，如新一年的数据。文件较多时，可在“文件 › 导入数据”中一次选中并堆叠。要为同一批对象增加变量，请用{join}。',
    ],
    method: [
      'Columns are paired by name, and then ignoring case, spaces and units. Scales of one unit, such as thousands and millions, are converted to the first table’s; other units are refused. A column that only one table has is missing in the other’s rows.',
      '先按列名配对，再忽略大小写、空格和单位配对。同一单位的不同量级（如万元与亿元）换算为第一个表的单位，无法换算的单位则不予追加。只在一个表中出现的列，在另一个表的行中为缺失值。',
    ],
    reading: [
      'The result is a new dataset. Converted units and differing types are listed. If the tables overlap, run {duplicates}.',
      '结果是新数据集。换算过的单位和不一致的类型都会列出。两表有重叠时，请再用{duplicates}检查。',
    ],
  },
  compute: {
    use: [
      'Derive a ratio, logarithm, growth rate or condition from other columns. To map values to others use {recode}, and to standardise use {rescale}.',
      '由现有的列计算比率、对数、增长率或条件值。替换取值请用{recode}；标准化请用{rescale}。',
    ],
    method: [
      'The formula is written as in a spreadsheet, with column names in place of cells, as in gdp / population. It is worked out for every row, and again whenever the data changes, unless you turn that off.',
      '公式写法与电子表格相同，只是用列名代替单元格，如 gdp / population。公式逐行计算，默认随数据变动自动更新。',
    ],
    reading: [
      'Check a few rows of the new column by hand. A gap means that a value was missing or the result undefined, as in dividing by 0. Lags and growth rates go by the time and unit shown above the grid, and a skipped period gives a gap.',
      '请手工核对新列的几行。出现缺失值，说明原值缺失或结果无定义（如除以 0）。滞后值和增长率按表格上方显示的时间和个体计算，缺少的时期得到缺失值。',
    ],
  },
  recode: {
    use: [
      'Merge categories, unify spellings, reverse a scale or turn a code into a missing value. For even ranges use {bin}, and for several levels of categories {hierarchy}.',
      '用于合并类别、统一写法、反向计分或把某个代码设为缺失。等距分段请用{bin}；多级归类请用{hierarchy}。',
    ],
    method: [
      'Write a rule on each line, such as “1, 2 -> low”, “10..20 -> 2”, “>= 60 -> pass”, “missing -> 0” or “else -> other”. A range includes both ends. The first rule that fits applies, and other values stay.',
      '每行写一条规则，如“1, 2 -> 低”“10..20 -> 2”“>= 60 -> 及格”“缺失 -> 0”“其余 -> 其他”。范围包含两端。按第一条符合的规则替换，其他值不变。',
    ],
    reading: [
      'The values go into a new column unless you overwrite. It is numeric only if every value in it is a number. Run {frequencies} on it to catch values that no rule met.',
      '除非选择覆盖，结果写入新列；全部取值都是数字时才是数值型。可对新列运行{frequencies}，检查有无遗漏的取值。',
    ],
  },
  bin: {
    use: [
      'Turn a measurement into ranges, such as age groups, for {crosstabs} or a chart. Binning loses detail, so give models the original numbers.',
      '把连续变量分成若干区间（如年龄段），供{crosstabs}或图表使用。分箱会损失信息，建模时请使用原始数值。',
    ],
    method: [
      'Bins have equal widths, equal counts, round cut points or your own. A value on a cut point goes into the higher bin.',
      '可按等宽、等频、整齐的分割点或自定义分割点分箱。恰好等于分割点的值归入较高的一箱。',
    ],
    reading: [
      'The new column numbers the bins, with their ranges as value labels. If nearly all rows fall into one, the variable is skewed: use equal counts.',
      '新列是箱的编号，值标签为对应区间。若几乎所有行都落在同一箱，说明分布偏斜，宜改用等频分箱。',
    ],
  },
  hierarchy: {
    use: [
      'Add broader categories, such as each city’s province and region, to group by in {aggregate}. For one level, {recode} is enough.',
      '添加上层类别，如各城市所属的省份和区域，以便用{aggregate}分组。只有一层时，用{recode}即可。',
    ],
    method: [
      'Write a concept and its members on each line, such as “East: Jiangsu, Shanghai”, “Jiangsu: Nanjing, Suzhou” or “young: 0..29”, up to 12 levels deep. On a short branch, a value stands for itself at the lower levels.',
      '每行写一个概念及其成员，如“华东：江苏，上海”“江苏：南京，苏州”或“青年：0..29”，最多 12 层。层级较少的分支，在下层以该值自身代替。',
    ],
    reading: [
      'There is a new column for each level, broadest first. A value under no concept becomes missing and is named, so that you can add it.',
      '每层生成一个新列，最概括的在前。不属于任何概念的值记为缺失并被列出，便于补充。',
    ],
  },
  rescale: {
    use: [
      'Make variables in different units comparable in a table or chart. Models, {kmeans} and {composite} scale by themselves, so give them the original columns.',
      '使单位不同的变量能在同一张表或图中比较。各种模型、{kmeans}和{composite}都会自行缩放，请直接使用原始列。',
    ],
    method: [
      'A centre is subtracted and the rest divided by a scale: the mean and standard deviation for z-scores, the minimum and range for min-max, or the median and interquartile range, which resist outliers. This can be done within groups.',
      '先减去中心，再除以尺度：z 分数用均值和标准差，归一化用最小值和极差，稳健法用不易受异常值影响的中位数和四分位距。也可分组进行。',
    ],
    reading: [
      'A z-score of 2 is two standard deviations above the mean. The result lists each centre and scale, with which you can convert back. Rescaling does not change a distribution’s shape.',
      'z 分数为 2 表示比均值高两个标准差。结果列出各变量的中心和尺度，可据此反归一化。缩放不改变分布的形状。',
    ],
  },
  impute: {
    use: [
      'Fill a few gaps before an analysis that needs complete rows, such as {composite}. {network} and the other learners fill their inputs from training rows alone, so give them the original columns. Do not fill a model’s target.',
      '在{composite}等需要完整数据的分析之前，填补少量缺失值。{network}等学习器会只根据训练集自行填补，请直接使用原始列。不要填补模型的因变量。',
    ],
    method: [
      'A gap takes its group’s mean, median or mode, a straight line between the known values on either side, a regression on other variables, or the mean of the nearest rows. Interpolation never goes before the first value or after the last.',
      '可用组内的均值、中位数或众数填补，也可用前后已知值线性插值、用其他变量回归，或取最相似几行的均值。插值不会外推到第一个值之前或最后一个值之后。',
    ],
    reading: [
      'Check how many values were filled, and say so in your report. They are estimates, which make the data look less variable and tests more certain than they are. Regression adds a 95% interval for each.',
      '请查看填补了多少个值，并在报告中说明。填补值只是估计，会使数据的波动显得偏小、检验显得过于确定。回归法会给出每个填补值的 95% 预测区间。',
    ],
  },
  outliers: {
    use: [
      'Screen each variable for typing errors and extreme values. For cases that distort a regression see the influence checks of {linear}, and for odd combinations of values {som}.',
      '逐个变量筛查录入错误和极端值。要找影响回归结果的样本，请看{linear}的影响诊断；要找取值组合异常的样本，请用{som}。',
    ],
    method: [
      'An outlier lies over 3 standard deviations from the mean, or over 1.5 interquartile ranges beyond the quartiles, unless you set another limit. With ten rows or fewer no value can be 3 standard deviations out, so use the quartiles.',
      '默认把偏离均值 3 个标准差以上，或超出四分位数 1.5 倍四分位距的值判为异常，倍数可调。不超过 10 行时，任何值都不可能偏离 3 个标准差，应改用四分位距法。',
    ],
    reading: [
      'The result gives the limits and the values beyond them. Check those against the source before you change any: in skewed data, such as incomes or floods, large values are often real.',
      '结果给出上下限及超限的值。处理之前请先核对原始资料：在收入、洪水等偏态数据中，很大的值往往是真实的。',
    ],
  },
};
