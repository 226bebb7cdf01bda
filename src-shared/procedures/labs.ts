import type { MessageKey } from '../locales/catalogue';
import { message, type Message } from '../locales/text';
import { COLUMN_TYPES, type ColumnType } from '../table/variable';
import {
  declareProcedure,
  type Limits,
  type NumberOption,
  type NumbersOption,
  type VariablesOption,
} from './declaration';

export const LINK_LIMITS = { links: 500, work: 50_000_000 };

function number<Default extends number | null>(
  label: MessageKey,
  usual: Default,
  limits: Limits,
  step?: string,
): NumberOption & { default: Default extends null ? null : number } {
  return { kind: 'number', label, default: usual as never, step, ...limits };
}

const gains = (label: MessageKey, step: string): NumbersOption & { default: null } => ({
  kind: 'numbers',
  label,
  default: null,
  maxCount: 3,
  min: -1e9,
  max: 1e9,
  step,
});
const seed = (step: string): ReturnType<typeof number<1>> =>
  number('lab.seed', 1, { min: 0, max: 2 ** 31 - 1, integer: true }, step);
const role = (label: MessageKey, accepts: readonly ColumnType[]): VariablesOption => ({
  kind: 'variables',
  label,
  accepts,
  min: 0,
  max: 1,
});
const needsThree = (...lists: (number[] | null)[]): Message | undefined =>
  lists.some((list) => list && list.length < 3) ? message('lab.threeGains') : undefined;

export const smithPid = declareProcedure({
  id: 'smith-pid',
  menu: 'labs',
  title: 'smith',
  methods: 'smith.methods',
  steps: { plant: 'lab.step.plant', trial: 'lab.step.trial', control: 'lab.step.control' },
  options: {
    plant: { kind: 'text', label: 'smith.plant', default: '1.2 exp(-60s) / ((90s+1)(20s+1))', required: true },
    gainDrift: number('smith.gainDrift', -35, { min: -90, max: 300 }),
    delayDrift: number('smith.delayDrift', 25, { min: -90, max: 300 }),
    limit: number('smith.limit', 4, { min: 1, max: 100 }),
    changes: number('smith.changes', 12, { min: 2, max: 60, integer: true }, 'trial'),
    disturbance: number('smith.disturbance', -0.1, { min: -2, max: 2 }, 'trial'),
    noise: number('lab.noise', 0.002, { min: 0, max: 0.2 }, 'trial'),
    gains: gains('smith.gains', 'control'),
    learningRate: number('smith.learningRate', null, { min: 0, max: 100 }, 'control'),
    seed: seed('control'),
  },
  check: (options) => needsThree(options.gains),
});

export const pendulum = declareProcedure({
  id: 'pendulum',
  menu: 'labs',
  title: 'pendulum',
  methods: 'pendulum.methods',
  steps: { plant: 'lab.step.plant', trial: 'lab.step.trial', control: 'lab.step.control' },
  options: {
    cartMass: number('pendulum.cartMass', 3, { min: 0.01, max: 1000 }),
    poleMass: number('pendulum.poleMass', 0.1, { min: 0.001, max: 1000 }),
    length: number('pendulum.length', 0.5, { min: 0.1, max: 5 }),
    gravity: number('pendulum.gravity', 9.8, { min: 1, max: 30 }),
    target: number('pendulum.target', 0.5, { min: -10, max: 10 }, 'trial'),
    push: number('pendulum.push', 10, { min: -1e4, max: 1e4 }, 'trial'),
    massChange: number('pendulum.massChange', 30, { min: 0, max: 90 }, 'trial'),
    noise: number('lab.noise', 0.001, { min: 0, max: 0.2 }, 'trial'),
    limit: number('pendulum.limit', 20, { min: 0.1, max: 1e5 }, 'control'),
    angleGains: gains('pendulum.angleGains', 'control'),
    positionGains: gains('pendulum.positionGains', 'control'),
    seed: seed('control'),
  },
  check: (options) => needsThree(options.angleGains, options.positionGains),
});

export const linkDesign = declareProcedure({
  id: 'link-design',
  menu: 'labs',
  title: 'links',
  methods: 'links.methods',
  readsAllColumns: true,
  steps: { links: 'links.step.links', constraints: 'links.step.constraints', search: 'links.step.search' },
  options: {
    from: role('links.from', COLUMN_TYPES),
    to: role('links.to', COLUMN_TYPES),
    cost: role('links.cost', ['number']),
    revenue: role('links.revenue', ['number']),
    existing: role('links.existing', COLUMN_TYPES),
    nodes: number('links.nodes', 10, { min: 4, max: 60, integer: true }),
    links: number('links.links', 20, { min: 2, max: LINK_LIMITS.links, integer: true }),
    budget: number('links.budget', null, { min: 0 }, 'constraints'),
    maxDegree: number('links.maxDegree', 4, { min: 1, integer: true }, 'constraints'),
    connected: { kind: 'boolean', label: 'links.connected', default: true, step: 'constraints' },
    runs: number('links.runs', 5, { min: 1, max: 50, integer: true }, 'search'),
    evaluations: number('links.evaluations', 2000, { min: 100, max: 100_000, integer: true }, 'search'),
    seed: seed('search'),
  },
});

export const labs = [smithPid, pendulum, linkDesign];
