import { clusteredMean } from '@main/core/statistics/by-unit';
import { totalOf, withoutNoise } from '@main/core/statistics/cases';
import { studentQuantile } from '@main/core/statistics/distributions';
import { Ordered } from '@main/core/statistics/order-statistics';
import { modeOfSorted, summariseCases } from '@main/core/statistics/summary';
import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { describe } from '@shared/procedures/descriptives/describe/declaration';
import type { Dependence } from '@shared/structure/dependence';
import { weightsOf } from '@shared/structure/weights';
import type { NumericColumn } from '@shared/table/table';
import { arrangementOf, dependenceFor, independenceSentence, structureNames } from '../../common/arrangement';
import { measuresOf } from '../../common/tables';
import { columnsNamed, sampleTitle, samplesOf, titlesOf, type Sample } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { furtherTable, histogram, shapeTable, summaryTable, type Description } from './blocks';

const MOST = { histograms: 24, sentences: 4 };
const STRONG_SKEW = 1;

function describeSample(sample: Sample, dependence: Dependence, weights?: Float64Array): Description {
  const sorted = new Ordered({ ...sample, values: withoutNoise(sample.values) });
  const [min, q1, median, q3, max] = [0, 0.25, 0.5, 0.75, 1].map((p) => sorted.quantile(p));
  const summary = summariseCases(sorted);
  const { n, mean, sd } = summary;
  const { values } = sample.column;
  const units = arrangementOf(dependence, [values], sample.rows)?.units;
  const { se: seMean, df } = units ? clusteredMean({ values, weights }, units) : { se: summary.seMean, df: n - 1 };
  const margin = studentQuantile(0.975, df) * seMean;
  const further = {
    range: max - min,
    iqr: q3 - q1,
    sum: n > 0 ? totalOf(sorted) : NaN,
    mode: modeOfSorted(sorted.values, sorted.weights),
    cv: sd / Math.abs(mean),
    lower95: mean - margin,
    upper95: mean + margin,
  };
  const missing = sample.weights
    ? sum(sample.weights.filter((_, i) => Number.isNaN(sample.values[i])))
    : sample.values.length - n;
  return {
    ...sample,
    sorted,
    isClustered: units !== undefined,
    figures: { ...summary, seMean, missing, min, q1, median, q3, max, ...further },
  };
}

export const run: Procedure<typeof describe> = (table, options) => {
  const columns = columnsNamed(table, options.variables) as NumericColumn[];
  const [dependence, weights] = [dependenceFor(table, options), weightsOf(table)];
  const descriptions = samplesOf(table, columns, options.by).map((sample) =>
    describeSample(sample, dependence, weights),
  );
  const clustered = sentenceIf(
    descriptions.some(({ isClustered }) => isClustered),
    'describe.clustered',
    structureNames(table),
  );
  const naming = (
    key: 'describe.allMissing' | 'describe.constant' | 'describe.skewed',
    applies: (figures: Description['figures']) => boolean,
  ): Message[] => {
    const names = descriptions.filter(({ figures }) => applies(figures)).map(sampleTitle);
    return sentenceIf(names.length > 0, key, { names });
  };
  const varied = descriptions.filter(({ figures }) => figures.min < figures.max);
  const warnings = [
    ...naming('describe.allMissing', ({ n }) => n === 0),
    ...naming('describe.constant', ({ n, min, max }) => n > 1 && min === max),
  ];
  return {
    blocks: [
      summaryTable(descriptions, clustered),
      shapeTable(descriptions),
      furtherTable(descriptions, clustered),
      ...varied.slice(0, options.histograms ? MOST.histograms : 0).map(histogram),
    ],
    methods: [
      ...sentenceIf(options.by.length > 0, 'stat.byGroups', { names: titlesOf(table, options.by) }),
      ...clustered,
      ...independenceSentence(table, options),
    ],
    reading: [
      ...varied.slice(0, MOST.sentences).map((description) => {
        const { n, mean, sd, median, min, max } = description.figures;
        return message('describe.reading', { name: sampleTitle(description), n, mean, sd, median, min, max });
      }),
      ...naming('describe.skewed', ({ skewness }) => Math.abs(skewness) > STRONG_SKEW),
    ],
    measures: measuresOf(descriptions.map(({ name, figures }) => [name, figures])),
    warnings,
  };
};
