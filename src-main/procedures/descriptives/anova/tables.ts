// The tables behind the summary. With several dependent variables, each has its own rows in them.
import { student975 } from '@main/core/statistics/distributions';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Cell, TableBlock } from '@shared/output/blocks';
import { keyedTable, under, type Columns } from '../../common/tables';
import { labelsOf, sourceOf, type Analysis } from './analysis';
import type { Tested } from './effects';
import type { Options } from './fit';

type Row = Record<string, Cell | undefined>;
/** Past this many pairs, their intervals would take seconds to find, and nobody would read them. */
const MOST_INTERVALS = 300;

/** Columns without a figure are left out, and so is a table without rows. */
function stacked(
  id: string,
  title: Message,
  analyses: Analysis[],
  columns: Columns,
  rowsOf: (analysis: Analysis) => Row[],
  more: Pick<TableBlock, 'notes' | 'folded'> = {},
): TableBlock[] {
  const rows = analyses.flatMap((analysis) =>
    rowsOf(analysis).map((row, at): Row => ({ ...row, variable: at === 0 ? analysis.sample.title : '' })),
  );
  const used = Object.entries<Columns[string]>({ variable: analyses.length > 1 && 'variable', ...columns }).filter(
    ([key]) => rows.some((row) => row[key] !== undefined),
  );
  const filled = rows.map((row) => Object.fromEntries(used.map(([key]) => [key, row[key] ?? ''])));
  return rows.length === 0 ? [] : [keyedTable(id, title, Object.fromEntries(used), filled as never, more)];
}

const probability = (label: Message): Columns[string] => ({ label, group: message('stat.p'), format: 'p' });

function testColumns(tests: Tested[]): Columns {
  const isAlone = tests.every(({ correctedP, unpooledP }) => correctedP === undefined && unpooledP === undefined);
  return {
    f: 'f',
    p: isAlone ? 'p' : probability(message('anova.p.plain')),
    correctedP: probability(message('anova.greenhouseGeisser')),
    huynhFeldtP: probability(message('anova.huynhFeldt')),
    unpooledP: probability(message('anova.p.unpooled')),
    partialEtaSquared: { label: message('anova.partialEtaSquared'), format: 'score' },
  };
}

const figuresOf = ({
  squares,
  df1,
  df2,
  f,
  p,
  correctedP,
  huynhFeldtP,
  unpooledP,
  partialEtaSquared,
}: Tested): Row => ({
  squares,
  df1,
  df2,
  f,
  p,
  correctedP,
  huynhFeldtP,
  unpooledP,
  partialEtaSquared,
});

export function testNotes(tests: Tested[]): Message[] {
  return [
    ...sentenceIf(
      tests.some(({ correctedP }) => correctedP !== undefined),
      'anova.note.corrected',
    ),
    ...sentenceIf(
      tests.some(({ unpooledP }) => unpooledP !== undefined),
      'anova.note.unpooled',
    ),
  ];
}

function effectTable(analyses: Analysis[]): TableBlock[] {
  const all = analyses.flatMap(({ effects }) => effects);
  const columns = { source: message('anova.source'), squares: 'squares', df1: 'df', meanSquare: 'meanSquare' } as const;
  const rowsOf = (analysis: Analysis): Row[] => {
    const { sample, model } = analysis;
    const strata = [...Map.groupBy(analysis.effects, ({ isWithin }) => isWithin)].flatMap(([isWithin, effects]) => {
      const [{ errorSquares, df2 }] = effects;
      const source = message(`anova.error.${isWithin ? 'within' : sample.within ? 'between' : 'plain'}`);
      return [
        ...effects.map((effect) => ({
          ...figuresOf(effect),
          source: sourceOf(analysis, effect),
          meanSquare: effect.squares / effect.df1,
        })),
        { source, squares: errorSquares, df1: df2, meanSquare: errorSquares / df2 },
      ];
    });
    const total = { source: message('anova.total'), squares: model.total[0][0], df1: model.n - 1 };
    return sample.within ? strata : [...strata, total];
  };
  return stacked('anova', message('anova.effects'), analyses, { ...columns, ...testColumns(all) }, rowsOf, {
    notes: [message('anova.note.typeThree'), ...testNotes(all)],
  });
}

function simpleTable(analyses: Analysis[], { alpha }: Options): TableBlock[] {
  const all = analyses.flatMap(({ simpleEffects }) => simpleEffects);
  const columns = { source: message('anova.source'), at: message('anova.at'), df1: 'df1', df2: 'df2' } as const;
  const rowsOf = ({ simpleEffects, factors }: Analysis): Row[] =>
    simpleEffects.map((effect) => {
      const { title, labels } = factors[effect.at.factor];
      const at = message('anova.level', { name: title, label: labels[effect.at.level] });
      return { ...figuresOf(effect), source: factors[effect.factor].title, at };
    });
  return stacked('simple-effects', message('anova.simple'), analyses, { ...columns, ...testColumns(all) }, rowsOf, {
    notes: [message('anova.note.simple'), ...testNotes(all)],
    folded: !all.some(({ interaction }) => interaction.decidingP < alpha),
  });
}

function marginTable(analyses: Analysis[]): TableBlock[] {
  const [lower, upper] = under('stat.interval', 'lower', 'upper');
  const names = { factor: message('anova.factor'), level: message('anova.levelHeading') };
  const columns = {
    ...names,
    n: 'n',
    mean: 'mean',
    sd: 'sd',
    se: 'se',
    lower,
    upper,
    mark: message('anova.mark'),
  } as const;
  const rowsOf = (analysis: Analysis): Row[] =>
    analysis.margins.flatMap(({ members, test }, factor) =>
      members.map((member, at) => {
        const margin = student975(member.df) * member.se;
        return {
          ...member.observed,
          factor: at === 0 ? analysis.factors[factor].title : '',
          level: labelsOf(analysis, member)[factor],
          mean: member.value,
          se: member.se,
          lower: member.value - margin,
          upper: member.value + margin,
          mark: test && member.mark,
        };
      }),
    );
  const isAdjusted = analyses[0].covariateTitles.length > 0;
  return stacked('means', message('anova.margins'), analyses, columns, rowsOf, {
    notes: [message('anova.note.margins'), ...sentenceIf(isAdjusted, 'anova.note.covariates')],
  });
}

function pairTable(analyses: Analysis[], { alpha }: Options): TableBlock[] {
  const families = analyses.flatMap(({ margins }) => margins);
  const tests = [...new Set(families.flatMap(({ test }) => test ?? []))];
  const hasIntervals = families.flatMap(({ pairs }) => pairs).length <= MOST_INTERVALS;
  const level = String(Number((100 * (1 - alpha)).toPrecision(12)));
  const [lower, upper] = under(message('anova.interval', { level }), 'lower', 'upper');
  const columns = {
    factor: message('anova.factor'),
    first: { label: '(I)' },
    second: { label: '(J)' },
    difference: message('anova.difference'),
    se: 'se',
    df: 'df',
    p: 'p',
    lower,
    upper,
    range: message('anova.range'),
    test: tests.length > 1 && message('anova.method'),
  } as const;
  const rowsOf = ({ margins, factors }: Analysis): Row[] =>
    margins.flatMap(({ pairs, test }, factor) =>
      pairs.map(({ first, second, value, se, df, p, margin, differs }, at) => {
        const { title, labels } = factors[factor];
        const interval = (): Row => ({ lower: value - margin(), upper: value + margin() });
        return {
          factor: factors.length === 1 ? undefined : at === 0 ? title : '',
          first: labels[first],
          second: labels[second],
          difference: differs ? { value, format: 'number', pattern: '{0}*' } : value,
          df: test === 'games-howell' ? df : undefined,
          ...(test === 'duncan' || test === 'snk' ? { range: margin() } : { se, p, ...(hasIntervals && interval()) }),
          test: at === 0 ? message(`anova.test.${test!}`) : '',
        };
      }),
    );
  const names = tests.map((test) => message(`anova.test.${test}`));
  return stacked('comparisons', message('anova.pairs'), analyses, columns, rowsOf, {
    notes: [message('anova.note.pairs', { tests: names, alpha: String(alpha) })],
    folded: analyses.length > 1,
  });
}

function checkTables(analyses: Analysis[]): TableBlock[] {
  const rowOf = (source: Text, test?: Record<'f' | 'df1' | 'df2' | 'p', number>): Row[] =>
    test ? [{ source, f: test.f, df1: test.df1, df2: test.df2, p: test.p }] : [];
  const [greenhouseGeisser, huynhFeldt] = under(
    'anova.epsilon',
    message('anova.greenhouseGeisser'),
    message('anova.huynhFeldt'),
  );
  return [
    ...stacked(
      'assumptions',
      message('anova.assumptions'),
      analyses,
      { source: message('anova.method'), f: 'f', df1: 'df1', df2: 'df2', p: 'p' },
      ({ levene, equalSlopes }) => [
        ...rowOf(message('compareGroups.levene'), levene),
        ...rowOf(message('anova.equalSlopes'), equalSlopes),
      ],
    ),
    ...stacked(
      'sphericity',
      message('anova.sphericity'),
      analyses,
      { w: message('anova.mauchly'), chiSquare: 'chiSquare', df: 'df', p: 'p', greenhouseGeisser, huynhFeldt },
      ({ model, sample }) => (sample.responses.length > 2 ? [model.sphericity()] : []),
    ),
  ];
}

export const detailTables = (analyses: Analysis[], options: Options): TableBlock[] => [
  ...effectTable(analyses),
  ...simpleTable(analyses, options),
  ...marginTable(analyses),
  ...pairTable(analyses, options),
  ...checkTables(analyses),
];
