import { PARTS } from '@main/core/statistics/cash-flows';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { appraise } from '@shared/procedures/evaluation/appraise/declaration';
import { captionOf } from '@shared/table/captions';
import { takeValues } from '@shared/table/rows';
import { cellAt, columnNamed, numberColumn, tableOf, type Column, type Table } from '@shared/table/table';
import { inPercent, keyedTable, measuresOf } from '../../common/tables';
import { UNKNOWN_CASES } from '../../common/unknown-cases';
import type { Outcome, Procedure, ProcedureContext } from '../../procedure';
import { shownValue } from '../../transforms/groups';
import { namerAvoiding } from '../../transforms/new-columns';
import { timeOf } from '../axes';
import { followedBy, trainOn } from '../network';
import { appraisalTable, MOST, projectBlocks } from './blocks';
import { readProjects, type Project } from './projects';
import { appraisalMethods, appraisalReading } from './write-up';

const INDICATORS = {
  npv: 'npv',
  presentCost: 'present_cost',
  npvIndex: 'npv_index',
  roi: 'roi',
  irr: 'irr',
  payback: 'payback',
} as const;
const finite = (value: number): number => (Number.isFinite(value) ? value : NaN);

/** A network needs a number for each indicator: the rate nearest the discount rate, and a payback just past the end. */
function forNetwork({ figures, rates, flows, recovery }: Project, rate: number): Project['figures'] {
  const [nearest = Math.sign(figures.npv)] = rates.toSorted((a, b) => Math.abs(a - rate) - Math.abs(b - rate));
  return {
    ...figures,
    irr: nearest,
    payback: recovery === 'noOutlay' ? 0 : Number.isNaN(figures.payback) ? flows.periods.at(-1)! + 1 : figures.payback,
  };
}

async function judge(
  own: Outcome,
  table: Table,
  projects: Project[],
  options: OptionsOf<typeof appraise>,
  context: ProcedureContext,
): Promise<Outcome> {
  const given = columnNamed(table, options.target[0]);
  const rows = projects.map(({ name, rows: all }) => {
    const known = all.filter((row) => cellAt(given, row) !== null);
    if (known.some((row) => cellAt(given, row) !== cellAt(given, known[0])))
      throw new UserError('appraise.twoVerdicts', { name, target: given.name });
    return known.at(0) ?? -1;
  });
  const filled = projects.map((project) => forNetwork(project, options.rate / 100));
  const inputs = Object.entries(INDICATORS).map(([figure, name]) =>
    numberColumn(
      name,
      filled.map((figures) => finite(figures[figure as keyof typeof INDICATORS])),
      { caption: captionOf(name) },
    ),
  );
  const free = namerAvoiding(own.table!.columns);
  const target = { ...takeValues(given, rows), name: free(given.name) };
  const settings = {
    target: [target.name],
    inputs: inputs.map(({ name }) => name),
    task: 'classification',
    hidden: options.hidden,
    seed: options.seed,
  };
  const { savedColumns = [], ...learnt } = await trainOn(tableOf([...inputs, target]), settings, {
    ...context,
    sourceRows: indices(projects.length),
  });
  const [predicted, ...rest] = savedColumns;
  const chances = rest.slice(0, -1);
  const open = [...rows.keys()].filter((at) => rows[at] < 0).slice(0, MOST.listed);
  const judged = keyedTable(
    'judged',
    'appraise.judged',
    {
      name: message('appraise.by'),
      answer: message('appraise.predicted'),
      chance: inPercent(message('appraise.chance')),
    },
    open.map((at) => ({
      name: projects[at].name,
      answer: shownValue(predicted, at),
      chance: Math.max(...chances.map(({ values }) => values[at] as number)),
    })),
  );
  const added = [predicted, ...chances].map((column): Column => ({ ...column, name: free(column.name) }));
  return followedBy(
    {
      ...own,
      blocks: [...own.blocks, ...(open.length > 0 ? [judged] : [])],
      methods: [...own.methods, message('appraise.methods.network')],
      table: tableOf([...own.table!.columns, target, ...added]),
    },
    {
      ...learnt,
      blocks: learnt.blocks.filter(({ id }) => id !== UNKNOWN_CASES),
      warnings: learnt.warnings?.filter(({ key }) => key !== 'fit.rowsWithoutTarget'),
    },
  );
}

export const run: Procedure<typeof appraise> = (table, options, context) => {
  const { time, inYears } = timeOf(table, options.time);
  const projects = readProjects(table, time, options);
  const rate = options.rate / 100;
  const wanted = options.case.trim();
  const shown = wanted ? projects.find(({ name }) => name === wanted) : projects[0];
  if (!shown)
    throw new UserError('option.notAChoice', {
      option: message('appraise.case'),
      value: wanted,
      values: projects.map(({ name }) => name),
    });
  if (projects.every(({ present }) => PARTS.every((part) => present[part] === 0)))
    throw new UserError('appraise.noFlows');
  const listed = projects.slice(0, MOST.listed);
  const ambiguous = projects.filter(({ rates }) => rates.length > 1).map(({ name }) => name);
  const free = namerAvoiding(Object.values(INDICATORS).map((name) => ({ name })));
  const names = options.by.map((name) => ({
    ...takeValues(
      columnNamed(table, name),
      projects.map(({ rows }) => rows[0]),
    ),
    name: free(name),
    role: 'id' as const,
  }));
  const own: Outcome = {
    blocks: [appraisalTable(projects, names.length > 0), ...projectBlocks(shown, rate)],
    measures: {
      ...(names.length > 0 && measuresOf(listed.map(({ name, figures }) => [name, figures]))),
      ...shown.figures,
      irrCount: shown.rates.length,
      projects: projects.length,
    },
    warnings: sentenceIf(ambiguous.length > 0 && projects.length > 1, 'appraise.ambiguous', { names: ambiguous }),
    methods: appraisalMethods(table, options, shown, inYears),
    reading: appraisalReading(projects, shown, options),
    table: tableOf([
      ...names,
      ...Object.entries(INDICATORS).map(([figure, name]) =>
        numberColumn(
          name,
          projects.map(({ figures }) => finite(figures[figure as keyof typeof INDICATORS])),
          { caption: captionOf(name) },
        ),
      ),
    ]),
  };
  return options.target.length > 0 ? judge(own, table, projects, options, context) : own;
};
