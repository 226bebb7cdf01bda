import { UserError } from '@shared/errors';
import type { anova } from '@shared/procedures/descriptives/anova/declaration';
import { weightsOf } from '@shared/structure/weights';
import { dependenceFor, independenceSentence, structureNames } from '../../common/arrangement';
import { measuresOf, titleOf } from '../../common/tables';
import { columnsNamed, groupsOf, numericColumns } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { analyse, type Analysis } from './analysis';
import { barChart, interactionPlot } from './charts';
import { MOST, type Options } from './fit';
import { sampleOf } from './sample';
import { summaryTable } from './summary-table';
import { detailTables } from './tables';
import { methodsOf, readingOf, warningsOf } from './write-up';

const MOST_CHARTED = 6;

/** Each effect's as `TERM.FIGURE`, and the first effect's by their own names too. */
function figuresOf({ effects, model, sample, levene }: Analysis, options: Options): Record<string, number> {
  const titles = sample.between.map(({ title }) => title as string);
  const named = effects.map(({ term, covariate, ...figures }): [string, object] => {
    const names = term.map((factor) => titles[factor] ?? 'within');
    return [[...(covariate === undefined ? [] : [options.covariates[covariate]]), ...names].join(':'), figures];
  });
  return {
    ...measuresOf(named),
    ...measuresOf(named.slice(0, 1)),
    n: model.n,
    ...(!sample.within && { r2: 1 - model.error[0][0] / model.total[0][0] }),
    ...(levene && { leveneF: levene.f, leveneP: levene.p }),
  };
}

export const run: Procedure<typeof anova> = (table, options) => {
  const factors = columnsNamed(table, options.factors).map((column) => groupsOf(column, MOST.levels));
  const control = options.control.trim();
  if (options.postHoc === 'dunnett' && control && !factors.some(({ labels }) => labels.includes(control)))
    throw new UserError('anova.noSuchControl', { control, labels: factors.flatMap(({ labels }) => labels) });
  const covariates = numericColumns(table, options.covariates);
  const roles = { factors, covariates, weights: weightsOf(table), dependence: dependenceFor(table, options) };
  const isRepeated = options.within.length > 0;
  const measured = numericColumns(table, isRepeated ? options.within : options.target);
  const analyses = (isRepeated ? [measured] : measured.map((column) => [column])).map((columns) =>
    analyse(sampleOf(columns, roles), options, covariates.map(titleOf)),
  );
  const shapes = new Set(analyses.map((own) => JSON.stringify(own.factors.map(({ title }) => title))));
  if (shapes.size > 1) throw new UserError('anova.unlikeDesigns');
  const charted = analyses.slice(0, MOST_CHARTED);
  return {
    blocks: [
      summaryTable(analyses, options.alpha),
      ...charted.flatMap((analysis) => [barChart(analysis, options.alpha), ...interactionPlot(analysis)]),
      ...detailTables(analyses, options),
    ],
    inForce: { target: measured.map(({ name }) => name) },
    measures: measuresOf(analyses.map((own) => [own.sample.column.name, figuresOf(own, options)])),
    warnings: warningsOf(analyses, options),
    methods: [...methodsOf(analyses, options, structureNames(table).unit), ...independenceSentence(table, options)],
    reading: readingOf(analyses, options),
  };
};
