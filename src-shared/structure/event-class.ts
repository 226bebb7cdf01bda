// One rule for which of two classes counts as the event, for every model, test and wizard.
import { UserError } from '../errors';
import { cellText } from '../table/cell-text';
import { isMissing, type CellValue, type Column } from '../table/table';
import type { Variable } from '../table/variable';
import { isNamed } from './names';

export interface NamedClass {
  /** As it is stored, such as a code. */
  value: string;
  /** As people read it: its value label, or else the value. */
  label: string;
  count: number;
}

const EVENT = new RegExp(
  '^(y|yes|true|pos|positive|\\+|event|occurred|present|case|patient|dead|died|death|deceased|killed|ill|sick|' +
    'diseased?|infected|malignant|cancer|tumou?r|abnormal|relapsed?|recurr(ed|ence)|progress(ed|ion)|' +
    'fail(ed|ure)?|fault|faulty|defect|defective|default(ed|er)?|bad|bankrupt(cy)?|distress(ed)?|st|' +
    'fraud(ulent)?|churn(ed)?|spam|treated|treatment|exposed|intervention|experiment(al)?|success|pass(ed)?|' +
    'cured|recovered|improved|effective|治愈|痊愈|好转|效|' +
    '是|有|真|阳|阳性|事件|发生|病例|患者|病人|死|死亡|患病|发病|病|感染|恶性|癌|肿瘤|异常|复发|转移|进展|失效|失败|故障|缺陷|' +
    '违约|逾期|坏|破产|困境|欺诈|舞弊|流失|离职|垃圾|处理|治疗|暴露|干预|实验|试验|成功)$',
);
const NO_EVENT = new RegExp(
  '^(n|no|not|false|neg|negative|-|none|absent|control|ctrl|alive|living|surviv(ed|or|al)|healthy|normal|benign|good|' +
    'ok|paid|repaid|legit(imate)?|retained|stayed|ham|placebo|censor(ed)?|lost|lost to follow up|' +
    '否|无|没有|假|阴|阴性|对照|存活|生存|健在|健康|正常|良性|好|履约|留存|在职|安慰剂|删失|截尾|失访)$',
);
const NEGATION = /^(?:non|not|no|never|without|un|没有|未|非|不|无|没) ?(.+)$/;

/** 已复发, 复发组 and “1 = 复发” all say 复发. */
const coreOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/^\d+ ?[=.:、-] ?(?=\D)/, '')
    .replace(/(?<=.)[\s_-]+(?=.)/g, ' ')
    .replace(/^[已有](?=.)|(?<=.)(组|样本|客户| group)$|(?<=^(case|control|patient|survivor))s$/g, '');

/** Whether the words say that the event happened, if they say either. */
function saysEvent(text: string): boolean | undefined {
  const core = coreOf(text);
  if (EVENT.test(core) || NO_EVENT.test(core)) return EVENT.test(core);
  const denied = NEGATION.exec(core)?.[1] ?? '';
  if (EVENT.test(denied) || NO_EVENT.test(denied)) return !EVENT.test(denied);
  // Either half of a bilingual label, such as 死亡 Dead.
  const half = /^([^ -~]+) ?\(?[a-z ]+\)?$/.exec(core)?.[1];
  return half === undefined ? undefined : saysEvent(half);
}

/** Of two classes, the one that their words single out. */
function eventByWords([first, second]: NamedClass[]): number | undefined {
  for (const part of ['label', 'value'] as const) {
    const [a, b] = [first, second].map((own) => Number(saysEvent(own[part]) ?? 0.5));
    if (a !== b) return a > b ? 0 : 1;
    const cores = [first, second].map((own) => coreOf(own[part]));
    const affirmed = cores.findIndex((core, at) => NEGATION.exec(cores[1 - at])?.[1] === core);
    if (affirmed >= 0) return affirmed;
  }
  return undefined;
}

/** The place of the class that was typed, by its value or its label; −1 if there is none. */
export function classNamed(classes: Omit<NamedClass, 'count'>[], name: string): number {
  const spellings = [(text: string) => text, (text: string) => text.normalize('NFKC').trim().toLowerCase()];
  const places = spellings.flatMap((spell) =>
    (['value', 'label'] as const).map((part) => classes.findIndex((own) => spell(own[part]) === spell(name))),
  );
  return places.find((place) => place >= 0) ?? -1;
}

/**
 * The place of the event among two classes: the one that was named; else the one whose words say so (dead, case, yes,
 * 违约 beside 未违约); else the higher code; else the rarer. The order in which they are given makes no difference.
 */
export function eventClass(classes: NamedClass[], named = ''): number {
  const name = named.trim();
  if (name !== '') {
    const place = classNamed(classes, name);
    if (place < 0) throw new UserError('fit.noSuchClass', { name, classes: classes.map(({ label }) => label) });
    return place;
  }
  if (classes.length !== 2) return classes.length - 1;
  const [first, second] = classes;
  const higher = Number(second.value) - Number(first.value);
  return (
    eventByWords(classes) ?? Number((higher || first.count - second.count || (first.value < second.value ? 1 : -1)) > 0)
  );
}

const ANSWER = /^([01]|y|n|yes|no|true|false|是|否|有|无)$/;
/** In such a column, yes means that the event did not happen. */
const MARKS_NO_EVENT =
  /^(is |was |right )?(censored|cnsr|alive|survived|event free)( flag)?$|^(是否)?存活$|^是否(删失|截尾|生存)$/;
/** Published data uses 1 for either outcome under these names. */
const MAY_MARK_NO_EVENT = /^[^=]*(\bcens(or|oring|ored)?\b|删失|截尾)[^=]*$|^(survival|生存)$/;

/**
 * The places of the values with which follow-up ended in the event. Mistaking them does not just turn a ratio over,
 * so codes such as 1 and 2, which mean opposite things in different programs, give no answer.
 */
export function eventsOfFollowUp(
  variable: Pick<Variable, 'name' | 'label'>,
  classes: NamedClass[],
): number[] | undefined {
  const isTurned = isNamed(variable, MARKS_NO_EVENT);
  const isUnclear = !isTurned && isNamed(variable, MAY_MARK_NO_EVENT);
  const answer = (text: string): boolean | undefined =>
    isUnclear ? undefined : (saysEvent(text) ?? text === '1') !== isTurned;
  const read = (text: string): boolean | undefined =>
    ANSWER.test(coreOf(text)) ? answer(coreOf(text)) : saysEvent(text);
  const isAnswered = classes.some(({ label }) => ANSWER.test(coreOf(label)));
  const worded = classes.length === 2 && !isAnswered ? eventByWords(classes) : undefined;
  if (worded !== undefined) return [worded];
  const happened = classes.map(({ label, value }) => read(label) ?? read(value));
  return happened.includes(undefined) ? undefined : [...classes.keys()].filter((at) => happened[at]);
}

/** Several values are parted by commas, unless the whole is one. */
export function typedValues(classes: NamedClass[], typed: string): string[] {
  const parts = classNamed(classes, typed) >= 0 ? [typed] : typed.split(/[,，、]/);
  return parts.map((part) => part.trim()).filter(Boolean);
}

export function namedClass(variable: Variable, stored: CellValue, count: number): NamedClass {
  const value = cellText(variable, stored);
  return { value, label: variable.valueLabels?.find((entry) => entry.value === stored)?.label || value, count };
}

/** The values of a column whose missing codes are blanked, in ascending order. */
export function classesOf(column: Column): NamedClass[] {
  const counts = new Map<CellValue, number>();
  for (const value of column.values) if (!isMissing(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => (a! < b! ? -1 : 1)).map(([value, count]) => namedClass(column, value, count));
}
