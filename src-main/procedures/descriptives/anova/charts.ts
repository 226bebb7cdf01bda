import { student975 } from '@main/core/statistics/distributions';
import { message, type Text } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import { variableTitle } from '@shared/table/variable';
import { isObserved, labelsOf, type Analysis } from './analysis';
import { meanAt } from './effects';
import { markNotes, spreadOf } from './summary-table';

const MOST_SERIES = 12;

const valueAxis = ({ sample }: Analysis): Text =>
  typeof sample.title === 'string' ? variableTitle(sample.column) : sample.column.unit || message('stat.mean');

/** The first factor's levels stand side by side at each combination of the others. */
export function barChart(analysis: Analysis, alpha: number): ChartBlock {
  const { sample, factors, treatments, margins } = analysis;
  const isSd = isObserved(analysis);
  const isCrossed = treatments !== margins && factors[0].labels.length <= MOST_SERIES;
  const families = isCrossed ? treatments : margins.slice(0, 1);
  const bars = Map.groupBy(
    families.flatMap(({ members }) => members),
    ({ levels }) => (isCrossed ? factors[0].labels[levels[0]!] : undefined),
  );
  const hasSd = isSd && (isCrossed || factors.length === 1);
  const along = isCrossed ? factors.slice(1) : factors.slice(0, 1);
  return {
    type: 'chart',
    id: `bars:${sample.column.name}`,
    title: message('anova.bars', {
      name: sample.title,
      names: (isCrossed ? factors : along).map(({ title }) => title),
    }),
    x: {
      title: along.map(({ title }) => title).reduce((first, second) => message('anova.crossed', { first, second })),
      scale: 'category',
    },
    y: { title: valueAxis(analysis) },
    series: Array.from(bars, ([name, members]) => ({
      mark: 'bars',
      name,
      x: members.map((member) => labelsOf(analysis, member).slice(Number(isCrossed)).filter(Boolean).join(', ')),
      y: members.map(({ value }) => value),
      errors: members.map((member) => spreadOf(member, hasSd)),
      labels: families[0].test && members.map(({ mark }) => mark),
    })),
    notes: [
      message(hasSd ? 'anova.note.sdBars' : 'anova.note.seBars'),
      ...markNotes([{ ...analysis, treatments: families }], alpha),
    ],
  };
}

/** Of the strongest interaction of two factors. Repeated measures run along the axis, or else the one with more levels. */
export function interactionPlot(analysis: Analysis): ChartBlock[] {
  const { sample, factors, model, simpleEffects } = analysis;
  const [strongest] = simpleEffects.map(({ interaction }) => interaction).sort((a, b) => a.decidingP - b.decidingP);
  if (!strongest) return [];
  const [lines, along] = strongest.term.toSorted((a, b) =>
    strongest.isWithin ? a - b : factors[a].labels.length - factors[b].labels.length,
  );
  const open = factors.map((): number | undefined => undefined);
  const series = factors[lines].labels.map((name, line) => {
    const { labels } = factors[along];
    const means = labels.map((_, at) => model.estimate(...meanAt(analysis, open.with(lines, line).with(along, at))));
    const errors = means.map(({ se, df }) => student975(df) * se);
    return { mark: 'line-points' as const, name, x: labels, y: means.map(({ value }) => value), errors };
  });
  return [
    {
      type: 'chart',
      id: `interaction:${sample.column.name}`,
      title: message('anova.interaction', {
        name: sample.title,
        first: factors[lines].title,
        second: factors[along].title,
      }),
      x: { title: factors[along].title, scale: 'category' },
      y: { title: valueAxis(analysis) },
      series,
      notes: [message('anova.note.intervalBars')],
    },
  ];
}
