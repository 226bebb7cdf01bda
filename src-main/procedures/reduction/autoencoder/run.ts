import { combineColumns, unstandardised } from '@main/core/algebra/design';
import { columnsOf, fromColumns } from '@main/core/algebra/matrix';
import type { Spectrum } from '@main/core/algebra/principal-components';
import { through } from '@main/core/network/layers';
import { createRandom, shuffleInPlace } from '@main/core/random';
import { factorCount } from '@main/core/statistics/factors';
import { fitAutoencoder, stackedSizes, type Autoencoder } from '@main/modelling/preprocessing/autoencoder';
import { checkedSpectrum } from '@main/modelling/preprocessing/projection';
import { indices, pick, thinned } from '@shared/arrays/indices';
import { mean, present } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { autoencoder } from '@shared/procedures/reduction/autoencoder/declaration';
import { captionOf } from '@shared/table/captions';
import { dependenceOf } from '@shared/structure/dependence';
import { numberColumn } from '@shared/table/table';
import { completeCases } from '../../common/complete-cases';
import { pointsMarkedBy, scorePlots } from '../../common/score-plots';
import { keyedTable, labelled, pText } from '../../common/tables';
import { columnsNamed, onRows } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { derivedRole } from '../../transforms/new-columns';
import { testLosses } from '../error-test';

const TEST_SHARE = 0.2;
const MOST_SCORED = 5000;
/** Rebuilding each variable as its mean has an error of about 1. */
const USELESS = 0.9;

/** Each row's mean squared error in rebuilding its standardised values from the code, and from as many components. */
function reconstructionErrors(
  columns: Float64Array[],
  { encoder, decoder }: Autoencoder,
  { standard, components }: Spectrum,
): Record<'own' | 'pca', Float64Array> {
  const rebuilt = columnsOf(through([...encoder, ...decoder], fromColumns(columns)));
  const leading = components.slice(0, encoder.at(-1)!.biases.length);
  const scores = combineColumns(
    columns,
    leading.map(({ direction }) => unstandardised(direction, standard)),
  );
  const [own, pca] = [0, 1].map(() => new Float64Array(columns[0].length));
  columns.forEach((column, index) =>
    column.forEach((value, row) => {
      const standardised = (value - standard.centres[index]) / standard.scales[index];
      own[row] += (standardised - rebuilt[index][row]) ** 2;
      pca[row] += standardised ** 2;
    }),
  );
  for (const list of scores) list.forEach((score, row) => (pca[row] -= score ** 2));
  const perVariable = (squares: number): number => Math.max(0, squares) / columns.length;
  return { own: own.map(perVariable), pca: pca.map(perVariable) };
}

export const run: Procedure<typeof autoencoder> = (table, options, context) => {
  const cases = completeCases(table, options.variables, options.missing, { rows: 6, variables: 2 });
  const { columns, values, rows } = cases;
  const whole = checkedSpectrum(values, 'correlations');
  const shuffled = shuffleInPlace(indices(rows.length), createRandom(options.seed));
  const held = Math.max(2, Math.round(TEST_SHARE * rows.length));
  const [testRows, trainRows] = [shuffled.subarray(0, held), shuffled.subarray(held)];
  // `values` has its gaps at the mean of all rows, which the test rows had a part in.
  const refilled = columns.map((column) => {
    const own = pick(column.values, rows);
    const centre = mean(present(pick(own, trainRows))) || 0;
    return own.map((value) => (Number.isNaN(value) ? centre : value));
  });
  const [test, train] = [testRows, trainRows].map((part) =>
    refilled.map((column) => pick(column, thinned(part, MOST_SCORED))),
  );

  context.stage(message('stage.training'), 0);
  const spectrum = checkedSpectrum(train, 'correlations');
  if (spectrum.components.length === 0) throw new UserError('stat.tooFewVarying', { min: 2, names: options.variables });
  const sizes = options.hidden?.length ? options.hidden : stackedSizes(factorCount(spectrum, null));
  const size = sizes.at(-1)!;
  const settings = { ...options, sizes, shouldStop: () => context.shouldStop() };
  const trial = fitAutoencoder(train, spectrum, settings);
  const losses = [train, test].map((part) => reconstructionErrors(part, trial, spectrum));
  const [trained, tested] = losses.map(({ own, pca }) => ({ own: mean(own), pca: mean(pca) }));
  context.stage(message('stage.training'), 0.5);
  const { encoder } = fitAutoencoder(values, whole, settings);
  const codes = columnsOf(through(encoder, fromColumns(values))).map((code, index) => ({
    name: `code${index + 1}`,
    title: message('autoencoder.code', { number: index + 1 }),
    values: onRows(code, rows, table.rowCount),
  }));

  const dependence = dependenceOf(table);
  const groups = dependence.kind === 'units' ? dependence.units : indices(table.rowCount);
  const scoredRows = thinned(testRows, MOST_SCORED).map((place) => rows[place]);
  const { standing, p } = testLosses({ structure: { groups }, scored: [] }, scoredRows, losses[1].own, losses[1].pca);
  const sizesOfSets = { train: train[0].length, test: test[0].length };
  const methods = [message('autoencoder'), message('autoencoder.pca', { count: size })];
  const subsets = [message('subset.train'), message('subset.test')];
  const errors = (['own', 'pca'] as const).map((method) => [trained[method], tested[method]]);
  return {
    blocks: [
      keyedTable(
        'reconstruction',
        'autoencoder.errors',
        { name: labelled(''), errors: subsets, p: 'p' },
        methods.map((name, index) => ({ name, errors: errors[index], p: index === 0 ? p : '' })),
        { notes: [message('autoencoder.errorsNote', sizesOfSets)] },
      ),
      {
        type: 'chart',
        id: 'reconstruction-chart',
        title: message('autoencoder.chart'),
        x: { title: '', scale: 'category' },
        y: { title: message('autoencoder.error') },
        series: methods.map((name, index) => ({ mark: 'bars', name, x: subsets, y: errors[index] })),
      },
      ...scorePlots(codes.slice(0, 3), pointsMarkedBy(columnsNamed(table, options.group).at(0), context.sourceRows)),
    ],
    measures: {
      codes: size,
      reconstructionError: tested.own,
      pcaError: tested.pca,
      p,
      trainReconstructionError: trained.own,
      trainPcaError: trained.pca,
    },
    warnings: cases.warnings,
    methods: [
      ...cases.methods,
      message('autoencoder.trained', {
        shape: [columns.length, ...sizes, ...sizes.toReversed().slice(1), columns.length].join('-'),
        epochs: options.epochs,
        seed: String(options.seed),
      }),
      ...sentenceIf(context.shouldStop(), 'autoencoder.stopped'),
      message('autoencoder.scored', sizesOfSets),
    ],
    reading: [
      message('autoencoder.reading', { count: size, total: columns.length, ...tested }),
      // A curve can wind through a normal cloud and beat a line, so a lower error is no proof of curved relations.
      message(`autoencoder.${standing}`, { p: pText(p) }),
      ...sentenceIf(Math.min(tested.own, tested.pca) > USELESS, 'autoencoder.useless'),
    ],
    savedColumns: codes.map(({ name, values: code }, index) =>
      numberColumn(name, code, { role: derivedRole(columns), caption: captionOf('code', { number: index + 1 }) }),
    ),
  };
};
