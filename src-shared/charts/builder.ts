import type { MessageKey } from '../locales/catalogue';
import { message } from '../locales/text';
import { boundaries } from '../procedures/common-options';
import {
  declareProcedure,
  isOneOf,
  type OptionsOf,
  type RawOptions,
  type VariablesOption,
} from '../procedures/declaration';
import { COLUMN_TYPES } from '../table/variable';

type RoleName = 'x' | 'y' | 'secondY' | 'z' | 'colour' | 'size' | 'label' | 'facet';
type Counts = Partial<Record<RoleName, [min: number, max: number]>>;

const MOST_SERIES = 40;
const ONE: [number, number] = [1, 1];
const OPTIONAL: [number, number] = [0, 1];
const SOME: [number, number] = [1, MOST_SERIES];
const GROUPED = { colour: OPTIONAL, facet: OPTIONAL };

/** The roles that each type of chart has, with how many variables each takes. */
const ROLES_OF_TYPE = {
  line: { x: ONE, y: SOME, secondY: [0, MOST_SERIES], ...GROUPED },
  bar: { x: ONE, y: [0, MOST_SERIES], ...GROUPED },
  'bar-line': { x: ONE, y: SOME, secondY: SOME },
  area: { x: ONE, y: SOME, ...GROUPED },
  pie: { x: ONE, y: OPTIONAL },
  scatter: { x: ONE, y: SOME, label: OPTIONAL, ...GROUPED },
  bubble: { x: ONE, y: ONE, size: ONE, label: OPTIONAL, ...GROUPED },
  histogram: { x: ONE, ...GROUPED },
  box: { x: OPTIONAL, y: SOME, ...GROUPED },
  'error-bars': { x: OPTIONAL, y: SOME, ...GROUPED },
  heatmap: { x: ONE, y: SOME, z: OPTIONAL },
  radar: { y: [3, MOST_SERIES], colour: OPTIONAL },
  matrix: { y: [2, 6], colour: OPTIONAL },
  contour: { x: ONE, y: ONE, z: OPTIONAL },
  scatter3d: { x: ONE, y: ONE, z: ONE, colour: OPTIONAL, label: OPTIONAL },
  map: { x: ONE, y: OPTIONAL, size: OPTIONAL, facet: OPTIONAL },
} satisfies Record<string, Counts>;

export type ChartType = keyof typeof ROLES_OF_TYPE;
export const CHART_TYPES = Object.keys(ROLES_OF_TYPE) as ChartType[];
const ROLE_NAMES: RoleName[] = ['x', 'y', 'secondY', 'z', 'colour', 'size', 'label', 'facet'];
const NUMERIC_X: ChartType[] = ['histogram', 'contour', 'scatter3d'];

export const rolesOfType = (type: unknown): Counts => ROLES_OF_TYPE[type as ChartType] ?? {};
const typeIn =
  (...types: ChartType[]) =>
  ({ type }: RawOptions): boolean =>
    types.includes(type as ChartType);

const MAP_LABELS: Partial<Record<string, MessageKey>> = { x: 'map.region', y: 'map.fill', size: 'map.symbol' };

export const roleLabel = (type: unknown, name: string): MessageKey =>
  (type === 'map' ? MAP_LABELS[name] : undefined) ?? `builder.${name as RoleName}`;

const isMap = typeIn('map');
const onMap =
  (applies: (options: RawOptions) => unknown) =>
  (options: RawOptions): boolean =>
    isMap(options) && Boolean(applies(options));
const onGround = { kind: 'boolean', default: true, when: onMap((options) => options.boundaries) } as const;

const mapOptions = {
  boundaries: { ...boundaries, when: isMap },
  periods: { kind: 'text', label: 'map.periods', default: '', when: isMap },
  classes: {
    kind: 'choice',
    label: 'map.classes',
    values: ['natural', 'quantile', 'equal', 'typed', 'continuous'],
    synonyms: { jenks: 'natural' },
    default: 'natural',
    when: isMap,
  },
  classCount: {
    kind: 'number',
    label: 'map.classCount',
    default: 5,
    min: 2,
    max: 9,
    integer: true,
    when: onMap(isOneOf('classes', 'natural', 'quantile', 'equal')),
  },
  breaks: {
    kind: 'numbers',
    label: 'map.breaks',
    default: null,
    maxCount: 11,
    implies: ['classes', 'typed'],
    when: onMap(isOneOf('classes', 'typed')),
  },
} as const;

function role(name: RoleName, accepts: VariablesOption['accepts'], max?: number): VariablesOption {
  const when = ({ type }: RawOptions): boolean => name in rolesOfType(type);
  return { kind: 'variables', label: `builder.${name}`, accepts, min: 0, max, shared: true, when };
}

/** Declared as a procedure is, so that its checks, controls and flags come the same way. It is in no menu. */
export const chartBuilder = declareProcedure({
  id: 'chart',
  menu: 'descriptives',
  place: 0,
  title: 'builder',
  weights: 'applied',
  methods: 'builder.help',
  steps: { variables: 'step.variables' },
  options: {
    type: { kind: 'choice', label: 'builder.type', values: CHART_TYPES, default: 'line' },
    x: { ...role('x', COLUMN_TYPES, 1), fallback: 'unit', fallsBack: isMap },
    y: role('y', COLUMN_TYPES),
    secondY: role('secondY', ['number']),
    z: role('z', ['number'], 1),
    size: role('size', ['number'], 1),
    colour: role('colour', COLUMN_TYPES, 1),
    label: role('label', COLUMN_TYPES, 1),
    facet: role('facet', COLUMN_TYPES, 1),
    ...mapOptions,
    stacking: {
      kind: 'choice',
      label: 'builder.stack',
      values: ['none', 'stacked', 'percent'],
      default: 'none',
      when: typeIn('bar', 'area'),
    },
    summary: {
      kind: 'choice',
      label: 'builder.summary',
      values: ['auto', 'mean', 'sum', 'median'],
      default: 'auto',
      when: typeIn('line', 'bar', 'bar-line', 'area', 'pie', 'heatmap', 'radar', 'map'),
    },
    fit: {
      kind: 'choice',
      label: 'builder.fit',
      values: ['none', 'linear', 'quadratic', 'exponential', 'smooth'],
      default: 'none',
      when: typeIn('scatter'),
    },
    errors: {
      kind: 'choice',
      label: 'builder.errors',
      values: ['ci', 'se', 'sd'],
      default: 'ci',
      when: typeIn('error-bars'),
    },
    bins: {
      kind: 'number',
      label: 'builder.bins',
      default: null,
      min: 2,
      max: 200,
      integer: true,
      when: typeIn('histogram'),
    },
    horizontal: { kind: 'boolean', label: 'builder.horizontal', default: false, when: typeIn('bar') },
    names: { kind: 'boolean', label: 'map.names', default: true, when: isMap },
    scaleBar: { ...onGround, label: 'map.scaleBar' },
    northArrow: { ...onGround, label: 'map.northArrow' },
    rescale: { kind: 'boolean', label: 'builder.rescale', default: true, when: typeIn('radar') },
  },
  check(options, { variables }) {
    const chart = message(`builder.type.${options.type}`);
    for (const name of ROLE_NAMES) {
      const [min, max] = rolesOfType(options.type)[name] ?? [0, 0];
      const values = { chart, role: message(roleLabel(options.type, name)), min, max };
      if (options[name].length < min) return message('builder.needsRole', values);
      if (options[name].length > max) return message(max === 0 ? 'builder.noSuchRole' : 'builder.tooMany', values);
    }
    if (options.type === 'map') {
      if (options.y.length + options.size.length === 0) return message('map.needsValues');
      return options.classes === 'typed' && !options.breaks?.length ? message('map.needsBreaks') : undefined;
    }
    const crossesTwo = options.type === 'heatmap' && options.y.length === 1;
    const measured = [...(NUMERIC_X.includes(options.type) ? options.x : []), ...(crossesTwo ? [] : options.y)];
    const other = variables.find(({ name, type }) => type !== 'number' && measured.includes(name));
    return other && message('builder.needsNumber', { name: other.name });
  },
});

export type ChartSpec = OptionsOf<typeof chartBuilder>;
