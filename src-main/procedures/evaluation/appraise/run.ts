import { discounted, netFlows, PARTS, presentValue, runningTotals } from '@main/core/statistics/cash-flows';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import type { Series } from '@shared/output/chart';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { appraise } from '@shared/procedures/evaluation/appraise/declaration';
import { captionOf } from '@shared/table/captions';
import { takeValues } from '@shared/table/rows';
import { cellAt, columnNamed, numberColumn, tableOf, type Column, type Table } from '@shared/table/table';
import { labelled, measuresOf, percentText, tableBlock, type Heading } from '../../common/tables';
import { UNKNOWN_CASES } from '../../common/unknown-cases';
import type { Outcome, Procedure, ProcedureContext } from '../../procedure';
import { shownValue } from '../../transforms/groups';
import { namerAvoiding } from '../../transforms/new-columns';
import { timeOf } from '../axes';
import { followedBy, trainOn } from '../network';
import { readProjects, type Project } from './projects';

const INDICATORS = {
  npv: 'npv',
  presentCost: 'present_cost',
  npvIndex: 'npv_index',
  roi: 'roi',
  irr: 'irr',
  payback: 'payback',
} as const;
const FIGURES = [...(Object.keys(INDICATORS) as (keyof typeof INDICATORS)[]), 'breakEven'] as const;
const CHANGES = [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3];
const MOST = { listed: 500, periods: 600 };
const finite = (value: number): number => (Number.isFinite(value) ? value : NaN);

function projectBlocks({ name, flows, figures: { npv }, present }: Project, rate: number): Block[] {
  const net = netFlows(flows);
  const { periods } = flows;
  const of = name ? message('appraise.ofProject', { name }) : '';
  const effects = PARTS.filter((part) => present[part] !== 0).map((part) => ({
    label: message(`appraise.${part}`),
    effect: part === 'revenue' ? present[part] : -present[part],
  }));
  const lines: Series[] = [
    ...effects.map(({ label, effect }): Series => ({
      mark: 'line-points',
      name: label,
      x: CHANGES,
      y: CHANGES.map((change) => npv + change * effect),
    })),
    {
      mark: 'line-points',
      name: message('appraise.rateLine'),
      x: CHANGES,
      y: CHANGES.map((change) => presentValue(net, periods, rate * (1 + change))),
    },
  ];
  const x = periods.slice(0, MOST.periods);
  return [
    {
      type: 'chart',
      id: 'cash-flow',
      title: message('appraise.flowChart', { of }),
      x: { title: message('appraise.time') },
      y: { title: message('appraise.amount') },
      series: [
        { mark: 'bars', name: message('appraise.net'), x, y: net.slice(0, MOST.periods) },
        {
          mark: 'line-points',
          name: message('appraise.cumulative'),
          x,
          y: runningTotals(discounted(net, periods, rate)).slice(0, MOST.periods),
        },
      ],
      guides: [{ along: 'y', at: 0 }],
    },
    tableBlock(
      'break-even',
      message('appraise.breakEvenTable', { of }),
      [
        labelled(''),
        labelled(message('appraise.presentValue')),
        { label: message('appraise.switching'), format: 'percent' },
      ],
      effects.map(({ label, effect }) => [label, Math.abs(effect), -npv / effect]),
    ),
    {
      type: 'chart',
      id: 'npv-sensitivity',
      title: message('appraise.sensitivity', { of }),
      x: { title: message('appraise.change'), percent: true },
      y: { title: message('appraise.figure.npv') },
      series: lines,
      guides: [{ along: 'y', at: 0 }],
    },
  ];
}

function readingOf(
  { name, figures: { npv, payback, breakEven }, rates, recovery, isLoan }: Project,
  rate: number,
): Message[] {
  const oneRate = isLoan ? 'appraise.loanRate' : 'appraise.oneRate';
  return [
    message(npv >= 0 ? 'appraise.pays' : 'appraise.loses', {
      of: name ? message('appraise.ofProject', { name }) : '',
      npv,
      rate: percentText(rate),
    }),
    message(rates.length === 1 ? oneRate : rates.length === 0 ? 'appraise.noRate' : 'appraise.severalRates', {
      rates: rates.map(percentText),
    }),
    message(`appraise.${recovery}`, { payback }),
    ...sentenceIf(Number.isFinite(breakEven), 'appraise.breaksEven', { share: percentText(breakEven) }),
  ];
}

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
  const judged = tableBlock(
    'judged',
    'appraise.judged',
    [
      labelled(message('appraise.by')),
      labelled(message('classical.predicted')),
      { label: message('appraise.chance'), format: 'percent' },
    ],
    open.map((at) => [
      projects[at].name,
      shownValue(predicted, at),
      Math.max(...chances.map(({ values }) => values[at] as number)),
    ]),
  );
  const added = [predicted, ...chances].map((column): Column => ({ ...column, name: free(column.name) }));
  return followedBy(
    {
      ...own,
      blocks: [...own.blocks, ...(open.length > 0 ? [judged] : [])],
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
  const headings = FIGURES.map((figure): Heading => ({
    label: message(`appraise.figure.${figure}`),
    ...(['roi', 'irr', 'breakEven'].includes(figure) && { format: 'percent' }),
  }));
  const cellOf = ({ figures, rates, recovery }: Project, figure: (typeof FIGURES)[number]): Cell => {
    if (figure === 'irr' && rates.length !== 1)
      return rates.length > 0
        ? message('appraise.several', { rates: rates.map(percentText) })
        : message('appraise.none');
    if (figure !== 'payback' || recovery === 'paidBack') return figures[figure];
    return message(recovery === 'noOutlay' ? 'appraise.none' : 'appraise.never');
  };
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
    blocks: [
      tableBlock(
        'appraisal',
        'appraise.table',
        [...names.slice(0, 1).map(() => labelled(message('appraise.by'))), ...headings],
        listed.map((project) => [
          ...names.slice(0, 1).map(() => project.name),
          ...FIGURES.map((figure) => cellOf(project, figure)),
        ]),
        { notes: [message('appraise.note')], folded: projects.length > 60 },
      ),
      ...projectBlocks(shown, rate),
    ],
    measures: {
      ...(names.length > 0 && measuresOf(listed.map(({ name, figures }) => [name, figures]))),
      ...shown.figures,
      irrCount: shown.rates.length,
      projects: projects.length,
    },
    warnings: sentenceIf(ambiguous.length > 0 && projects.length > 1, 'appraise.ambiguous', { names: ambiguous }),
    methods: [
      message(options.firstPeriod === 0 ? 'appraise.fromZero' : 'appraise.fromOne'),
      ...sentenceIf(inYears, 'appraise.inYears'),
    ],
    reading: [
      ...sentenceIf(projects.length > 1, 'appraise.count', {
        count: projects.filter(({ figures }) => figures.npv >= 0).length,
        total: projects.length,
      }),
      ...readingOf(shown, rate),
    ],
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
