import { discounted, netFlows, PARTS, presentValue, runningTotals } from '@main/core/statistics/cash-flows';
import { message } from '@shared/locales/text';
import type { Block, Cell, TableBlock } from '@shared/output/blocks';
import type { Series } from '@shared/output/chart';
import { inPercent, keyedTable, percentText } from '../../common/tables';
import type { Project } from './projects';

export const CHANGES = [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3];
export const MOST = { listed: 500, unfolded: 60, periods: 600 };

function rateCell({ rates, figures }: Project): Cell {
  if (rates.length === 1) return figures.irr;
  return message(rates.length > 0 ? 'appraise.several' : 'appraise.none', { rates: rates.map(percentText) });
}

const paybackCell = ({ recovery, figures }: Project): Cell =>
  recovery === 'paidBack' ? figures.payback : message(recovery === 'noOutlay' ? 'appraise.none' : 'appraise.never');

export function appraisalTable(projects: Project[], isNamed: boolean): TableBlock {
  return keyedTable(
    'appraisal',
    'appraise.table',
    {
      name: isNamed && message('appraise.by'),
      npv: message('appraise.figure.npv'),
      presentCost: message('appraise.figure.presentCost'),
      npvIndex: message('appraise.figure.npvIndex'),
      roi: inPercent(message('appraise.figure.roi')),
      irr: inPercent(message('appraise.figure.irr')),
      payback: message('appraise.figure.payback'),
      breakEven: inPercent(message('appraise.figure.breakEven')),
    },
    projects.slice(0, MOST.listed).map((project) => ({
      name: project.name,
      ...project.figures,
      irr: rateCell(project),
      payback: paybackCell(project),
    })),
    { notes: [message('appraise.note')], folded: projects.length > MOST.unfolded },
  );
}

export function projectBlocks({ name, flows, figures: { npv }, present }: Project, rate: number): Block[] {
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
    keyedTable(
      'break-even',
      message('appraise.breakEvenTable', { of }),
      {
        label: message('appraise.factor'),
        value: message('appraise.presentValue'),
        change: inPercent(message('appraise.switching')),
      },
      effects.map(({ label, effect }) => ({ label, value: Math.abs(effect), change: -npv / effect })),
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
