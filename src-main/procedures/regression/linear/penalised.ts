// What a ridge regression or a lasso reports. Their coefficients are biased by design, so none is tested.
import { explainedBy, ridgeOf } from '@main/core/statistics/penalised';
import { pathOf, type PenalisedDetails, type Penalty } from '@main/modelling/learners/classical/penalised';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { settingText } from '@shared/output/format-number';
import type { ClassicalOptions } from '@shared/procedures/regression/common';
import type { OwnParts } from '../../common/run-learner';
import { keyedTable, labelled, measuresOf, percentText, titleOf } from '../../common/tables';
import { constantFirst, equationLine, reportTerms, type FindingsOf } from '../classical';

const SYMBOLS = { ridge: 'k', lasso: 'λ' };
const MOST = { traced: 12, read: 6 };

const largestFirst = (betas: Float64Array): number[] =>
  [...betas.keys()].sort((a, b) => Math.abs(betas[b]) - Math.abs(betas[a]));

function strengthAxis(penalty: Penalty, { strength }: PenalisedDetails): Pick<ChartBlock, 'type' | 'x' | 'guides'> {
  const label = `${SYMBOLS[penalty]} = ${settingText(strength)}`;
  return {
    type: 'chart',
    x: { title: message(`penalised.strength.${penalty}`), scale: 'log' },
    guides: strength > 0 ? [{ along: 'x', at: strength, label }] : [],
  };
}

function traceBlocks(penalty: Penalty, details: PenalisedDetails, titles: Text[]): Block[] {
  const { grid, correlations, betas, errors } = details;
  const path = pathOf(penalty, correlations, grid);
  const traced = largestFirst(betas)
    .slice(0, MOST.traced)
    .sort((a, b) => a - b);
  const notes = sentenceIf(traced.length < betas.length, 'penalised.traceCut', { count: traced.length });
  const chart: ChartBlock = {
    ...strengthAxis(penalty, details),
    id: 'trace',
    title: message(`penalised.trace.${penalty}`),
    y: { title: message('penalised.standardised') },
    series: traced.map((j) => ({ mark: 'line', name: titles[j], x: grid, y: path.map((own) => own[j]) })),
    notes,
  };
  const table = keyedTable(
    'trace-table',
    'penalised.traceTable',
    {
      strength: labelled(SYMBOLS[penalty]),
      r2: 'r2',
      error: errors !== undefined && message('penalised.searchError'),
      betas: traced.map((j) => labelled(titles[j])),
    },
    grid
      .map((strength, i) => ({
        strength: settingText(strength),
        r2: explainedBy(path[i], correlations),
        error: errors?.[i] ?? null,
        betas: traced.map((j) => path[i][j]),
      }))
      .reverse(),
    { notes, folded: true },
  );
  return [chart, table];
}

function strengthSentences(penalty: Penalty, { strength, errors, grid }: PenalisedDetails): Message[] {
  const values = { symbol: SYMBOLS[penalty], strength: settingText(strength) };
  const range = { low: settingText(grid.at(-1)!), high: settingText(grid[0]) };
  return [
    message(`penalised.methods.${penalty}`),
    errors ? message('penalised.searched', { ...values, ...range }) : message('penalised.given', values),
    message('penalised.untested'),
  ];
}

export function presentPenalised(
  findings: FindingsOf<'penalised'>,
  penalty: Penalty,
  options: ClassicalOptions,
): OwnParts {
  const { details } = findings.study.final.chosen;
  const { kept, constant, betas, coefficients, correlations, strength } = details;
  const terms = reportTerms(
    findings,
    { kept, collinear: constant.map((column) => ({ column, of: [] })), steps: [], crowded: false },
    { ...options, method: 'enter', tolerance: 0 },
  );
  const ridge = penalty === 'ridge' ? ridgeOf(correlations) : undefined;
  const vifs = ridge?.inflation(strength);
  const used = [...betas.keys()].filter((j) => betas[j] !== 0);
  const name = titleOf(findings.model.targets[0]);
  const summary = { n: correlations.n, strength, r2: explainedBy(betas, correlations), nonZero: used.length };
  const rows = coefficients.map((b, j) => ({
    term: terms.titles[j] ?? message('classical.constantTerm'),
    b,
    beta: betas[j] ?? '',
    vif: vifs?.[j] ?? '',
  }));
  const largest = largestFirst(betas)
    .filter((j) => betas[j] !== 0)
    .slice(0, MOST.read)
    .map((j) => message('writeUp.named', { name: terms.titles[j], figure: betas[j] }));
  return {
    leading: [
      keyedTable(
        'coefficients',
        `penalised.coefficients.${penalty}`,
        { term: 'variable', b: 'b', beta: 'beta', vif: ridge !== undefined && 'vif' },
        constantFirst(rows),
        {
          notes: [
            ...terms.notes,
            message('penalised.at', { symbol: SYMBOLS[penalty], strength: settingText(strength) }),
          ],
        },
      ),
      keyedTable(
        'model-summary',
        'classical.summary',
        {
          n: 'n',
          strength: labelled(SYMBOLS[penalty]),
          r2: 'r2',
          terms: message('penalised.terms'),
          degrees: message(ridge ? 'penalised.degrees' : 'penalised.nonZero'),
        },
        [{ ...summary, terms: kept.length, degrees: ridge?.degrees(strength) ?? used.length }],
      ),
      {
        type: 'equation',
        id: 'equation',
        title: message('classical.equation'),
        lines: [
          equationLine(
            name,
            [...used.map((j) => coefficients[j]), coefficients.at(-1)!],
            used.map((j) => terms.titles[j]),
          ),
        ],
      },
      ...traceBlocks(penalty, details, terms.titles),
    ],
    measures: {
      ...measuresOf(rows.map((row, j) => [terms.keys[j] ?? 'intercept', row])),
      ...summary,
    },
    warnings: terms.warnings,
    methods: [...terms.methods, ...strengthSentences(penalty, details)],
    reading: [
      message('penalised.reading', { name, r2: percentText(summary.r2) }),
      ...sentenceIf(!ridge, 'penalised.reading.kept', { count: used.length, all: kept.length }),
      ...sentenceIf(largest.length > 0, 'penalised.reading.largest', { terms: largest }),
    ],
  };
}
