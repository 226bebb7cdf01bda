import { isLab, modelOption, resultsOption } from '@shared/procedures/declaration';
import { flagOf } from '@shared/procedures/option-text';
import { declarations } from '@shared/procedures/registry';
import { NO_DATASET } from '@shared/project/items';
import type { Case } from './case';
import { names, type TABLES } from './tables';

interface Scenario {
  table?: keyof typeof TABLES;
  size?: number;
  options?: Record<string, unknown> | ((size: number) => Record<string, unknown>);
}

const FITTED_ROWS = 200;
const PLAIN_ROWS = 5000;
const PLAIN_MENUS = ['descriptives', 'differences', 'questionnaires', 'regression', 'data', 'transform'];
const USUAL_ROLES = { target: ['y'], inputs: names(10), variables: names(10) };

const classes = { target: ['class'] };
const media = (input: string): Scenario => ({ table: 'media', options: { ...classes, inputs: [input] } });

/** What a procedure needs besides its defaults and the usual roles. */
const SCENARIOS: Record<string, Scenario> = {
  table: { size: PLAIN_ROWS, options: { rows: ['region'], columns: ['year'], values: ['y'] } },
  'table-one': { size: PLAIN_ROWS, options: { group: ['class'] } },
  frequencies: { options: { variables: ['region', 'year', 'x1'] } },
  crosstabs: { options: { variables: ['region', 'year'], group: ['class'] } },
  'compare-groups': { options: { group: ['class'] } },
  anova: { options: { target: names(3), factors: ['class', 'region'] } },
  likert: { options: { variables: ['ended'] } },
  'multiple-response': { options: { variables: ['region', 'class'] } },
  roc: { options: classes },
  logistic: { options: classes },
  mediation: { options: { inputs: ['x1'], mediators: ['x2', 'x3'], covariates: names(10).slice(3) } },
  moderation: { options: { inputs: ['x1'], moderator: ['x2'], covariates: names(10).slice(2) } },
  blockwise: { options: { first: names(5), second: names(10).slice(5) } },
  discriminant: { options: { ...classes, inputs: names(10) } },
  factor: { size: PLAIN_ROWS },
  'concept-tree': { options: { ...classes, variables: ['region', 'x1', 'x2'] } },
  composite: { options: { by: ['firm'], time: ['year'] } },
  coupling: { options: { by: ['firm'], time: ['year'], variables: names(3) } },
  inequality: { options: { by: ['firm'], time: ['year'], variables: ['lasted'], group: ['class'] } },
  moran: { table: 'provinces', size: 310, options: { variables: ['y'] } },
  region: { table: 'provinces', size: 310, options: { variables: ['province'] } },
  deflate: { options: { variables: ['y'], index: ['lasted'], measures: 'prices', form: 'fixed' } },
  rebase: { options: { variables: ['lasted'], form: 'fixed' } },
  panel: { options: { by: ['firm'], time: ['year'], inputs: names(10) } },
  appraise: {
    table: 'projects',
    options: { by: ['project'], time: ['period'], investment: ['investment'], revenue: ['revenue'] },
  },
  staged: { options: { ...classes, first: names(5), second: names(10).slice(5) } },
  // These search hardest, and would take up half of the whole run at the usual size.
  ...Object.fromEntries(['compare', 'bagging', 'forest', 'svm'].map((id) => [id, { size: FITTED_ROWS / 2 }])),
  anfis: { options: { inputs: names(3) } },
  classic: { options: classes },
  hopfield: { table: 'profiles', options: { target: ['grade'] } },
  forecast: { table: 'series', size: 30, options: { target: ['flow'], time: ['day'] } },
  response: { table: 'series', options: { target: ['flow'], time: ['day'], rainfall: ['rain'] } },
  'phase-space': { table: 'series', size: 500, options: { target: ['flow'], time: ['day'] } },
  survival: { options: { time: ['lasted'], event: ['ended'], inputs: names(10) } },
  documents: media('words'),
  images: media('picture'),
  cnn: media('picture'),
  gestures: media('strokes'),
  'smith-pid': { size: 6, options: (changes) => ({ changes }) },
  // It has no size, so both runs are alike.
  pendulum: { size: 1 },
  'link-design': { size: 6, options: (nodes) => ({ nodes }) },
  sort: { options: { by: ['region', 'x1'] } },
  select: { options: { condition: 'year >= 2010' } },
  match: { options: { group: ['failed'], size: ['x1'], by: ['year'] } },
  aggregate: { options: { by: ['firm'] } },
  transpose: { size: FITTED_ROWS, options: { variables: names(10) } },
  long: { options: { variables: names(3), by: ['firm', 'year'] } },
  wide: { options: { by: ['firm'], names: ['year'], variables: ['y'] } },
  join: { options: { by: ['firm', 'year'] } },
  compute: { options: { name: 'z', formula: 'IF(x1 > 0, LN(x1), x2 + x3)' } },
  recode: { options: { variables: ['x1'], rules: '<0 -> low; else -> high' } },
  hierarchy: { options: { variables: ['x1'], concepts: 'all: low, high; low: <0; high: >=0' } },
};

/** Gene-expression tables have thousands of columns and few rows. */
const ON_WIDE_TABLES = { describe: {}, 'compare-groups': { group: ['class'] }, factor: {} };

const flagsOf = (options: object) => Object.entries(options).flatMap(([name, value]) => [flagOf(name), String(value)]);

function procedureCase(name: string, declaration, scenario: Scenario, roles = USUAL_ROLES as object): Case {
  const { id, menu, options: declared } = declaration;
  const { table = 'firms', size = PLAIN_MENUS.includes(menu) ? PLAIN_ROWS : FITTED_ROWS, options: own } = scenario;
  const required = Object.entries(roles).filter(([role]) => declared[role]?.min > 0);
  const secondTables = Object.keys(declared).filter(
    (option) => declared[option].kind === 'dataset' && !declared[option].optional,
  );
  return {
    name,
    size,
    async prepare(desk, count) {
      const data = isLab(declaration) ? undefined : await desk.dataset(table, count);
      const options = { ...Object.fromEntries(required), ...(typeof own === 'function' ? own(count) : own) };
      const naming = (second: string) => ({
        ...options,
        ...Object.fromEntries(secondTables.map((key) => [key, second])),
      });
      const open = () =>
        desk.openDialog({
          type: 'wizard',
          procedure: id,
          datasetId: data?.id ?? NO_DATASET,
          options: naming(data?.name),
        });
      return {
        args: ['run', id, ...(data ? [data.path] : []), ...flagsOf(naming(data?.path))],
        // A lab runs as it opens.
        before: data && open,
        inWindow: data ? () => desk.submit('Run') : () => open().then(() => desk.drawn('.live-result .block')),
        after: () => (data ? desk.readAndUndo() : desk.openDialog(undefined)),
      };
    },
  };
}

export const procedureCases = [
  ...declarations
    .filter((each) => !resultsOption(each) && !modelOption(each))
    .map((each) => procedureCase(`run ${each.id}`, each, SCENARIOS[each.id] ?? {})),
  ...declarations
    .filter(({ id }) => id in ON_WIDE_TABLES)
    .map((each) =>
      procedureCase(`run ${each.id}, wide`, each, { table: 'wide', size: 500, options: ON_WIDE_TABLES[each.id] }, {}),
    ),
];
