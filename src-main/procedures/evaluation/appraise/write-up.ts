import { PARTS } from '@main/core/statistics/cash-flows';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { appraise } from '@shared/procedures/evaluation/appraise/declaration';
import type { Table } from '@shared/table/table';
import { percentText, titleOf } from '../../common/tables';
import { columnsNamed } from '../../common/variables';
import { CHANGES } from './blocks';
import type { Project } from './projects';

type Options = OptionsOf<typeof appraise>;

const subjectOf = ({ name }: Project): Message =>
  message(name ? 'appraise.namedProject' : 'appraise.theProject', { name });

export function appraisalMethods(table: Table, options: Options, shown: Project, inYears: boolean): Message[] {
  const titles = (names: string[]): string[] => columnsNamed(table, names).map(titleOf);
  const { flow, by, time, firstPeriod } = options;
  const amounts = columnsNamed(table, [...flow, ...PARTS.flatMap((part) => options[part])]);
  return [
    ...sentenceIf(flow.length > 0, 'appraise.methods.flow', { names: titles(flow) }),
    ...PARTS.flatMap((part) =>
      sentenceIf(options[part].length > 0, `appraise.methods.${part}`, { names: titles(options[part]) }),
    ),
    ...sentenceIf(
      amounts.some(({ values }) => Array.from<unknown>(values).includes(NaN)),
      'appraise.methods.blanks',
    ),
    ...sentenceIf(by.length > 0, 'appraise.methods.by', { names: titles(by) }),
    time.length > 0
      ? message(inYears ? 'appraise.methods.years' : 'appraise.methods.time', { names: titles(time) })
      : message('appraise.methods.rows'),
    message(firstPeriod === 0 ? 'appraise.fromZero' : 'appraise.fromOne'),
    message('appraise.methods.sensitivity', { subject: subjectOf(shown), most: `${100 * CHANGES.at(-1)!}%` }),
  ];
}

export function appraisalReading(projects: Project[], shown: Project, { rate }: Options): Message[] {
  const { figures, rates, recovery, isLoan } = shown;
  const { npv, payback, breakEven } = figures;
  const oneRate = isLoan ? 'appraise.loanRate' : 'appraise.oneRate';
  return [
    ...sentenceIf(projects.length > 1, 'appraise.count', {
      count: projects.filter((project) => project.figures.npv >= 0).length,
      total: projects.length,
    }),
    message(npv >= 0 ? 'appraise.pays' : 'appraise.loses', { subject: subjectOf(shown), npv, rate: `${rate}%` }),
    message(rates.length === 1 ? oneRate : rates.length === 0 ? 'appraise.noRate' : 'appraise.severalRates', {
      rates: rates.map(percentText),
    }),
    message(`appraise.${recovery}`, { payback }),
    ...sentenceIf(Number.isFinite(breakEven), 'appraise.breaksEven', { share: percentText(breakEven) }),
  ];
}
