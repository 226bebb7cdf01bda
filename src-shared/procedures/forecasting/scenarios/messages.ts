import type { Messages } from '@shared/locales/text';

export const messages = {
  scenarios: ['Scenarios', '情景预测'],
  'scenarios.help': [
    'Run a saved model into the future under low, base and high assumptions, and find the peak.',
    '在低、基准、高等情景假设下用已保存的模型推算未来，并找出峰值。',
  ],
  'scenarios.step.plan': ['Assumptions', '情景设定'],
  'scenarios.step.data': ['Time and units', '时间与单位'],
  'scenarios.model': ['Model', '模型'],
  'scenarios.model.help': [
    'A saved model that predicts a number from its drivers.',
    '已保存的、由驱动因素预测数值的模型。',
  ],
  'scenarios.stages': ['Stages end in', '各阶段的末期'],
  'scenarios.stages.help': [
    'Such as 2025, 2030, 2035. Left empty, there are three stages.',
    '如 2025, 2030, 2035。留空则分为三个阶段。',
  ],
  'scenarios.only': ['Group to project', '要预测的分组'],
  'scenarios.only.help': ['The name of one region or other group.', '填写一个地区（或其他分组）的名称。'],
  'scenarios.by': ['Groups', '分组变量'],
  'scenarios.by.help': [
    'Tells the regions of a panel apart. One of them is projected.',
    '用于区分面板数据中的各地区，每次预测其中一个。',
  ],
  'scenarios.plan': ['Assumptions', '情景假设'],
  'scenarios.plan.help': [
    'A line for each scenario and driver, such as “high: gdp = 6%, 5%, 1200”, with a cell for each stage. Scenarios may have any name.',
    '每个情景的每个驱动因素一行，如“高: GDP = 6%, 5%, 1200”，每个阶段一项。情景可以任意命名。',
  ],
  'scenarios.gridHelp': [
    'Type growth per period (5%) or the value to reach (70). Grey cells follow the driver’s own forecast.',
    '填写每期增长率（如 5%）或阶段末的目标值（如 70）。灰色的值来自该因素自身的预测。',
  ],
  'scenarios.asText': ['As text', '文本编辑'],
  'scenarios.logged': ['The target is', '因变量的形式'],
  'scenarios.logged.help': [
    'A logarithm is turned back into its own units. It is recognised by its formula, or by a name that starts with ln.',
    '对数将还原为原始单位。程序根据计算公式或以 ln 开头的变量名识别对数。',
  ],
  'scenarios.logged.auto': ['Recognised automatically', '自动识别'],
  'scenarios.logged.ln': ['A natural logarithm', '自然对数'],
  'scenarios.logged.log10': ['A logarithm to base 10', '常用对数'],
  'scenarios.logged.none': ['Shown as it is', '不作还原'],
  'wizard.chooseModel': ['Choose a model', '请选择模型'],
  'wizard.noModel': ['Fit and save a model first', '请先建立并保存模型'],
  'column.scenario': ['Scenario', '情景'],
  'scenarios.low': ['Low', '低情景'],
  'scenarios.base': ['Base', '基准情景'],
  'scenarios.high': ['High', '高情景'],
  'scenarios.antilog': ['the antilogarithm of {name}', '{name} 的真数'],
  'scenarios.needsNumbers': [
    'Scenarios need a model that predicts a number from columns of data.',
    '情景预测需要由数据列预测数值的模型。',
  ],
  'scenarios.noDrivers': [
    'The model has no numeric input besides the time, so there is nothing to assume.',
    '除时间外，该模型没有数值型自变量，无从设定情景。',
  ],
  'scenarios.lacksInputs': [
    'The data lack {names}, which the model needs. Choose the dataset that it was fitted to.',
    '数据中缺少模型所需的 {names}。请选择建模时所用的数据集。',
  ],
  'scenarios.ownPast': [
    '{name} is worked out from the target itself, so it cannot be assumed in advance. Use a model without it, or ARIMA with drivers.',
    '{name} 由因变量本身计算而来，不能事先设定。请改用不含该变量的模型，或带驱动变量的 ARIMA。',
  ],
  'scenarios.cannotContinue': [
    'The formula of {name} depends on rows that the projection does not have. Keep its values without the formula, and assume it directly.',
    '{name} 的公式依赖于推算时没有的行。请去掉公式、只保留数值，再直接设定该变量。',
  ],
  'scenarios.splitTime': [
    'The model takes {name}, which is only a part of the time. Use one time variable, or a model without it.',
    '模型的自变量 {name} 只是时间的一部分。请使用单个时间变量，或改用不含该变量的模型。',
  ],
  'scenarios.whichGroup': [
    'The data hold several groups, such as {names}. Name one in “Group to project” (--only).',
    '数据含多个分组，如 {names}。请在“要预测的分组”（--only）中填写其中一个。',
  ],
  'scenarios.tooShort': [
    'Scenarios need at least {min} periods with all the model’s inputs.',
    '情景预测至少需要 {min} 期各自变量齐全的数据。',
  ],
  'scenarios.tooManyStages': ['There can be at most {max} stages.', '阶段数最多为 {max}。'],
  'scenarios.tooLarge': [
    'There can be at most {scenarios} scenarios and {drivers} drivers.',
    '情景最多 {scenarios} 个，驱动因素最多 {drivers} 个。',
  ],
  'scenarios.badStage': [
    'A stage cannot end in “{stage}”. The data end in {last}; list later periods in order, written like {example}.',
    '阶段不能止于“{stage}”。数据止于 {last}，请按顺序填写此后的时期，格式如 {example}。',
  ],
  'scenarios.badLine': [
    '“{line}” is not of the form “scenario: driver = 5%, 4%”.',
    '“{line}”不符合“情景: 驱动因素 = 5%, 4%”的格式。',
  ],
  'scenarios.badCell': [
    '“{cell}” for {name} is neither a growth rate, such as 5%, nor a value to reach.',
    '{name} 的设定“{cell}”既不是增长率（如 5%），也不是目标值。',
  ],
  'scenarios.tooManyCells': [
    '{name} has more assumptions than the {count} {count|stage|stages}. Write numbers without commas, or add stages.',
    '{name} 的设定多于阶段数（{count}）。数字中请勿使用逗号，或增加阶段。',
  ],
  'scenarios.repeated': [
    'The scenario “{scenario}” has two lines for {name}.',
    '情景“{scenario}”中 {name} 出现了两行。',
  ],
  'scenarios.noSuchDriver': [
    'The model has no driver named “{name}”. Its drivers are {names}.',
    '模型中没有名为“{name}”的驱动因素。现有：{names}。',
  ],
  'scenarios.undefined': [
    'Under these assumptions {name} has no value, as when a logarithm is taken of zero. Check the target values.',
    '按当前假设，{name} 无法计算（如对零或负数取对数）。请检查目标值。',
  ],
  'scenarios.noPrediction': [
    'The model gives no finite prediction in the scenario “{scenario}”. Check its assumptions.',
    '模型在“{scenario}”下给不出有限的预测值。请检查情景假设。',
  ],
  'scenarios.hasty': [
    '{names} {names|is|are} set to grow by over 30% a period. For a level to reach, leave out the percent sign.',
    '{names} 的每期增长率超过 30%。如果填写的是目标值，请去掉百分号。',
  ],
  'scenarios.outrun': [
    '{name} is known up to {last}, but the model’s inputs are complete only to {from}, so the scenarios start there. Fill in the later inputs to start from {last}.',
    '{name} 已有截至 {last} 的数据，但模型的自变量只齐全到 {from}，情景因此从该期起算。补齐其后的自变量，即可从 {last} 起算。',
  ],
  'scenarios.outsideWarning': [
    '{names} {names|leaves|leave} the range that the model has seen. Its errors may be larger there than the intervals show, and networks and trees tend to go flat.',
    '{names} 超出了建模数据的范围。此时误差可能大于区间所示，神经网络和树模型的预测往往趋于水平。',
  ],
  'scenarios.scenario': ['Scenario', '情景'],
  'scenarios.driver': ['Driver', '驱动因素'],
  'scenarios.planTable': ['Scenario assumptions', '情景参数设定'],
  'scenarios.planNote': [
    'A percentage is the growth per period; any other figure is the value reached at the end of the stage, in equal steps.',
    '百分数为每期增长率；其他数值为阶段末的目标值，期间等额变化。',
  ],
  'scenarios.peaks': ['Peak by scenario: {name}', '各情景的峰值：{name}'],
  'scenarios.peakPeriod': ['Peak in', '达峰时间'],
  'scenarios.peakValue': ['Peak value', '峰值'],
  'scenarios.valueIn': ['Value in {period}', '期末值（{period}）'],
  'scenarios.rising': ['No peak by {period}', '至 {period} 未达峰'],
  'scenarios.passed': ['{period} (past)', '{period}（已达峰）'],
  'scenarios.paths': ['Paths by scenario: {name}', '各情景的预测路径：{name}'],
  'scenarios.values': ['Projections by scenario: {name}', '各情景的预测值：{name}'],
  'scenarios.limitsNote': [
    'The 95% prediction intervals are the model’s own, and are conditional on the assumptions.',
    '95% 预测区间由模型给出，以情景假设成立为条件。',
  ],
  'scenarios.valuesNote': [
    'The limits are those of 95% prediction intervals, conditional on the assumptions.',
    '上、下限为情景假设成立时的 95% 预测区间。',
  ],
  'scenarios.bandsNote': [
    'The bands are 95% prediction intervals, conditional on the assumptions.',
    '阴影为情景假设成立时的 95% 预测区间。',
  ],
  'scenarios.outside': ['Predictors beyond the range of the fitted data', '超出建模数据范围的自变量'],
  'scenarios.seen': ['Range fitted', '建模数据范围'],
  'scenarios.outsideFrom': ['Outside from', '开始超出的时间'],
  'scenarios.furthest': ['Furthest value', '最远取值'],
  'scenarios.methods': [
    'A scenario analysis was made with a previously fitted model.',
    '利用已建立的模型进行情景分析。',
  ],
  'scenarios.methods.model': [
    'The model ({model}) projected {names} from {from} to {to}.',
    '模型为 {model}，据此把 {names} 从 {from} 推算至 {to}。',
  ],
  'scenarios.methods.group': ['The projection was for {group}.', '预测对象为 {group}。'],
  'scenarios.methods.drivers': [
    'From {names|its last observed value|their last observed values}, {names} followed the tabulated assumptions in each stage.',
    '{names} 自最后的观测值起，按表中各阶段的设定变化。',
  ],
  'scenarios.methods.usual': [
    'Assumptions that were not specified came from each driver’s automatic forecast; the low and high scenarios lay halfway to its 80% prediction limits, on the sides that lowered and raised the outcome.',
    '未指定的参数取自各驱动因素的自动预测；低、高情景取预测值与其 80% 预测界限的中点，方向分别为使因变量降低和升高的一侧。',
  ],
  'scenarios.methods.outrun': [
    'Values of {name} observed after {from}, up to {last}, took the place of the projections in locating the peak; the projections were not adjusted to them.',
    '判断峰值时，{from} 之后至 {last} 的 {name} 采用观测值而非推算值；推算值未据此调整。',
  ],
  'scenarios.methods.derived': [
    '{names} {names|was|were} recomputed from the drivers.',
    '{names} 由驱动因素重新计算。',
  ],
  'scenarios.methods.held': ['{names} stayed as last observed.', '{names} 保持最后一期的取值。'],
  'scenarios.methods.logged': [
    '{names} {names|was taken as a logarithm|were taken as logarithms} to base {base} and converted to the original units, without a correction for bias.',
    '{names} 为以 {base} 为底的对数，已还原为原始单位，未作偏差校正。',
  ],
  'scenarios.reading.peak': [
    'In the {scenario} scenario, {name} would peak at {value} in {period}, and be {final} in {end}.',
    '{scenario}：{name} 于 {period} 达到峰值 {value}，{end} 为 {final}。',
  ],
  'scenarios.reading.rising': [
    'In the {scenario} scenario, {name} would reach {final} in {end} without having peaked.',
    '{scenario}：{name} 至 {end} 仍未达峰，届时为 {final}。',
  ],
  'scenarios.reading.passed': [
    'In the {scenario} scenario, {name} would stay below the {value} of {period}, and be {final} in {end}.',
    '{scenario}：{name} 不再超过 {period} 的 {value}，{end} 为 {final}。',
  ],
  'scenarios.reading.passedEstimate': [
    'In the {scenario} scenario, {name} would stay below the model’s estimate of {value} for {period}, which was not observed, and be {final} in {end}.',
    '{scenario}：{name} 不再超过 {period} 的模型估计值 {value}（该期无观测值），{end} 为 {final}。',
  ],
  'scenarios.reading.outside': [
    'The projections extrapolate beyond the fitted range of {names}.',
    '{names} 超出了建模数据的范围，相应结果属于外推。',
  ],
  'example.carbon': ['When will carbon emissions peak?', '碳达峰情景预测'],
  'example.carbon.help': [
    'From a yearbook table to a STIRPAT model by ridge regression, and the peak year under three scenarios. Simulated data.',
    '由年鉴表格出发，用岭回归建立 STIRPAT 模型，预测三种情景下的达峰年份。数据为模拟生成。',
  ],
  'column.assumed': ['{name}, assumed', '{name} 的设定值'],
} as const satisfies Messages;
