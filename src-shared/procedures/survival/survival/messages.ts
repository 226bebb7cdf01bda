import type { Messages } from '@shared/locales/text';
import { exampleMessages } from './example-messages';
import { methodsMessages } from './methods-messages';
import { readingMessages } from './reading-messages';
import { resultMessages } from './result-messages';

export const messages = {
  ...exampleMessages,
  ...methodsMessages,
  ...readingMessages,
  ...resultMessages,
  'survival.title': ['Survival Analysis', '生存分析'],
  'survival.title.help': [
    'Time until an event, with censored cases: Kaplan-Meier, Cox, Weibull and neural networks.',
    '分析含删失的事件发生时间：Kaplan-Meier、Cox、Weibull 及神经网络模型。',
  ],
  'survival.time': ['Time', '时间变量'],
  'survival.time.help': [
    'How long each case was followed, until the event or the last contact.',
    '每个样本从起点到事件发生或末次随访的时长。',
  ],
  'survival.event': ['Event', '结局'],
  'survival.event.help': ['Whether follow-up ended in the event or was censored.', '随访以事件发生还是删失结束。'],
  'survival.group': ['Group', '组别'],
  'survival.group.help': [
    'Alone, it gives a curve for each group. With inputs, it is one more input.',
    '单独指定时绘制各组的生存曲线；另有自变量时作为一个分类自变量。',
  ],
  'survival.method': ['Method', '方法'],
  'survival.method.help': [
    'Automatic is Cox regression if there are inputs, and otherwise Kaplan-Meier.',
    '自动：有自变量时用 Cox 回归，否则用 Kaplan-Meier 法。',
  ],
  'survival.method.auto': ['Automatic', '自动'],
  'survival.method.km': ['Kaplan-Meier', 'Kaplan-Meier 法'],
  'survival.method.cox': ['Cox regression', 'Cox 回归'],
  'survival.method.exponential': ['Exponential regression', '指数回归'],
  'survival.method.weibull': ['Weibull regression', 'Weibull 回归'],
  'survival.method.faraggi-simon': ['Faraggi-Simon network', 'Faraggi-Simon 网络'],
  'survival.method.discrete-time': ['Discrete-time network (Liestøl)', '离散时间网络（Liestøl）'],
  'survival.method.time-coded': ['Time-coded network', '时间编码网络'],
  'survival.method.single-point': ['Single-time-point network', '单时间点网络'],
  'survival.method.buckley-james': ['Buckley-James network', 'Buckley-James 网络'],
  'survival.eventValue': ['Value that means the event', '表示事件发生的值'],
  'survival.eventValue.help': [
    'Every other value is censored. By default 1, yes or dead, but 0 in a column such as “censored”.',
    '其余取值均为删失。默认取 1、“是”或“死亡”；“是否删失”之类的列则取 0。',
  ],
  'survival.errors': ['Standard errors', '标准误差'],
  'survival.errors.help': [
    'Automatic clusters them by the dataset’s unit if a unit has several rows, such as a patient’s two eyes.',
    '自动：同一个体有多行（如患者的双眼）时，按数据集的个体聚类。',
  ],
  'survival.errors.auto': ['Automatic', '自动'],
  'survival.errors.classical': ['Classical', '普通'],
  'survival.errors.robust': ['Robust', '稳健'],
  'survival.errors.clustered': ['Clustered by unit', '按个体聚类'],
  'survival.noUnits': [
    'Clustered errors need a unit that has several rows and is neither the group nor an input. Set it under Data › Unit, Time and Weight (--unit).',
    '聚类标准误差要求个体有多行，且个体变量不是组别或自变量。请在“数据 › 个体、时间与权重”中设置（--unit）。',
  ],
  'survival.robustWeighted': [
    'Robust errors take each row for one case, so weighted Kaplan-Meier curves cannot have them. Choose classical or clustered errors.',
    '稳健标准误差把每行视为一个样本，不能用于加权的 Kaplan-Meier 曲线。请选择普通或聚类标准误差。',
  ],
  'survival.badWeights': [
    'A survival regression needs case weights that are whole numbers and add up to at most {max}, and those of “{name}” do not. Round them, use Kaplan-Meier, or take the weight off (--weight none).',
    '生存回归要求频数权重为整数且总和不超过 {max}，“{name}”不满足。请将其取整、改用 Kaplan-Meier 法，或取消权重（--weight none）。',
  ],
  'survival.horizon': ['Horizon', '预测时点'],
  'survival.horizon.help': [
    'The time at which survival is reported and predictions are scored. A model uses the median event time by default.',
    '报告生存率和评价预测的时间点。模型默认取事件时间的中位数。',
  ],
  'survival.hidden': ['Hidden units', '隐含层节点数'],
  'survival.hidden.help': [
    'Spare units do little harm, because the weight decay is tuned.',
    '权值衰减会自动调优，节点略多影响不大。',
  ],
  'survival.intervals': ['Time intervals', '时间区间数'],
  'survival.intervals.help': [
    'Follow-up is cut into intervals with equal numbers of events.',
    '将随访期划分为事件数相等的若干区间。',
  ],
  'survival.riskGroups': ['Risk groups', '风险分组数'],
  'survival.riskGroups.help': [
    'Cases are divided by predicted risk into groups of about equal size. Cases with the same risk stay together.',
    '按预测风险将样本大致等分为若干组，风险相同的样本归入同一组。',
  ],
  'survival.cases': ['Rows to draw curves for', '绘制个体曲线的行号'],
  'survival.cases.help': [
    'By default, one case each of low, middle and high risk.',
    '默认取低、中、高风险的样本各一个。',
  ],
  'survival.missing': ['Rows with missing inputs', '自变量有缺失的行'],
  'survival.missing.help': [
    'Gaps are filled with the training rows’ median or commonest category.',
    '填补时使用训练样本的中位数或众数。',
  ],
  'survival.missing.listwise': ['Leave them out', '排除'],
  'survival.missing.fill': ['Fill in the training median or commonest category', '用训练样本的中位数或众数填补'],
  'survival.cutoff': ['Cut-off', '判别阈值'],
  'survival.cutoff.help': [
    'A case is called positive if its chance of the event by the horizon reaches this. By default, the overall chance.',
    '预测时点前发生事件的概率达到此值即判为阳性。默认取总体发生率。',
  ],
  'survival.needsInputs': [
    'This method needs at least one input. Without any, choose Kaplan-Meier.',
    '此方法至少需要一个自变量。没有自变量时请选择 Kaplan-Meier 法。',
  ],
  'survival.whichEvent': [
    '“{name}” holds {values}. Say which of them means that the event happened, in “Value that means the event” (--event-value).',
    '“{name}”的取值为 {values}。请在“表示事件发生的值”（--event-value）中指明哪个值表示事件发生。',
  ],
  'survival.noSuchValue': [
    '“{name}” has no value “{value}”. It holds {values}.',
    '“{name}”中没有“{value}”，其取值为 {values}。',
  ],
  'survival.negativeTime': [
    '“{name}” holds {value}, but a follow-up time cannot be negative.',
    '“{name}”中有 {value}，但随访时间不能为负数。',
  ],
  'survival.noEvents': [
    'By “{name}”, no case had the event, so there is nothing to estimate.',
    '按“{name}”，没有任何样本发生事件，无法估计。',
  ],
  'survival.oneTime': [
    'The events all share one time, or are copies of one case, so no model can be fitted and checked.',
    '所有事件都发生在同一时间或属于同一样本的重复记录，无法拟合并检验模型。',
  ],
  'survival.badHorizon': [
    'The horizon must be at least {first}, the first event’s time, and below {last}, the longest follow-up.',
    '预测时点须不早于首个事件的时间 {first}，且早于最长随访时间 {last}。',
  ],
  'survival.tooManyTerms': [
    'The inputs make {terms} terms, and the limit is {max}. Choose fewer, or reduce them with factor analysis.',
    '自变量共产生 {terms} 项，上限为 {max}。请减少自变量，或先用因子分析降维。',
  ],
  'survival.tooFewEvents': [
    'A model with {terms} {terms|term|terms} needs at least {needed} events, and the rows used have {events}. Choose fewer inputs, fill their gaps, or use Kaplan-Meier.',
    '含 {terms} 项的模型至少需要 {needed} 个事件，而可用样本中只有 {events} 个。请减少自变量、填补缺失值，或改用 Kaplan-Meier 法。',
  ],
} as const satisfies Messages;
