import type { MessageKey } from '../locales/catalogue';
import type { Message } from '../locales/text';
import type { Structure } from '../structure/structure';
import type { Table } from '../table/table';
import type { ColumnType, Variable } from '../table/variable';

/** Option values as they arrive from a wizard, a command line or a stored result: unchecked. */
export type RawOptions = Record<string, unknown>;

interface OptionBase {
  /** Its help is the message `LABEL.help`; a choice's values are `LABEL.VALUE`. */
  label: MessageKey;
  /** The wizard step that shows it; absent means the first. */
  step?: string;
  /** Folded away in the wizard. */
  advanced?: boolean;
  /** Whether it matters, given the other settings. The wizard hides it otherwise. */
  when?(options: RawOptions): boolean;
  /** It belongs to this value of a choice. Given alone it makes that choice, and beside another value it is dropped. */
  implies?: readonly [choice: string, value: string];
}

/** A role: a list of variable names. */
export interface VariablesOption extends OptionBase {
  kind: 'variables';
  accepts: readonly ColumnType[];
  min: number;
  max?: number;
  /**
   * What an empty list stands for: variables marked as targets, all other inputs, all that are no identifiers, all that
   * it accepts, with or without the weight, the two that a table of counts crosses,
   * texts that are no names or codes, what a table lists or sums, or the dataset's own time, its unit, or both.
   */
  fallback?:
    | 'targets'
    | 'inputs'
    | 'measures'
    | 'all'
    | 'allButWeight'
    | 'counted'
    | 'texts'
    | 'tabulated'
    | 'time'
    | 'unit'
    | 'keys';
  /** The types that the fallback takes, where it accepts others only when they are named. */
  fallsBackOn?: readonly ColumnType[];
  /** Whether the fallback applies, given the settings as they were typed. */
  fallsBack?(given: RawOptions): boolean;
  /** A time whose place is taken by the order of the rows, if the dataset has none. */
  needsOrder?: boolean;
  /** Though it is called `time`, it says how long something took and not when. */
  isDuration?: boolean;
  /** It may name variables that another role holds too. */
  shared?: boolean;
  /** Whether a name's place in the list matters. A repeated name is then refused, since dropping it would shift the rest. */
  isSequence?(options: RawOptions): boolean;
}

interface ChoiceOption<V extends string = string> extends OptionBase {
  kind: 'choice';
  values: readonly V[];
  /** Other names that are accepted for some values, such as another program's. */
  synonyms?: Readonly<Record<string, string>>;
  default: V;
}

interface ChoicesOption<V extends string = string> extends OptionBase {
  kind: 'choices';
  values: readonly V[];
  default: readonly V[];
  /** Another option's label, whose names for the choices this one shares. */
  namedAs?: MessageKey;
}

export interface Limits {
  /** It may be typed after the number. */
  unit?: 'mm' | 'pt' | 'dpi';
  min?: number;
  max?: number;
  integer?: boolean;
}

interface NumericOption extends OptionBase, Limits {
  /** What the empty field says, where a null default does not mean automatic. */
  placeholder?: MessageKey;
}

export interface NumberOption extends NumericOption {
  kind: 'number';
  default: number | null;
}

export interface NumbersOption extends NumericOption {
  kind: 'numbers';
  default: readonly number[] | null;
  maxCount: number;
  /** `layers` edits the list as hidden layer sizes, beside a live diagram of the network. */
  widget?: 'layers';
}

interface BooleanOption extends OptionBase {
  kind: 'boolean';
  default: boolean;
  /** What the releases without this option did, if not the default. */
  formerly?: boolean;
}

interface TextOption extends OptionBase {
  kind: 'text';
  default: string;
  required?: boolean;
  /** `formula` offers the variables and functions to insert; `lines` is a plain multi-line box; `convolutions` edits a CNN's layers, `groups` an index's groups, and `judgements` AHP's matrices. `scenarios` is a grid of assumptions. */
  widget?: 'formula' | 'lines' | 'convolutions' | 'groups' | 'judgements' | 'scenarios';
  /** It lists variables by name, and follows them when they are renamed. */
  namesVariables?: boolean;
  /** It names the event among the values of this role's variable. The wizard lists them, beside that role. */
  eventOf?: string;
}

/** Interactions, squares, logs and lags, as formulas. The implementation finds their columns in its table and in a role. */
export interface TermsOption extends OptionBase {
  kind: 'terms';
  default: readonly [];
  /** The role that their columns join, and the role of which they may read only earlier periods. */
  joins: string;
  explains: string;
}

/** A second table: a dataset's name in the window, a file on the command line. */
interface DatasetOption extends OptionBase {
  kind: 'dataset';
  /** It may be left out, and this is what the empty choice says. */
  optional?: MessageKey;
  /** `boundaries` offers only the datasets that hold outlines, and loads others. */
  widget?: 'boundaries';
}

/** A saved model: its name in the window and in a recipe, a file on the command line. */
interface ModelOption extends OptionBase {
  kind: 'model';
}

/** Other results, in order, each by the `id` of its step. A procedure that reads results needs no dataset. */
export interface ResultsOption extends OptionBase {
  kind: 'results';
  default: readonly [];
  /** The record that each must carry. */
  holds: 'estimates' | 'scores';
}

export type Option =
  | ResultsOption
  | VariablesOption
  | ChoiceOption
  | ChoicesOption
  | NumberOption
  | NumbersOption
  | BooleanOption
  | TextOption
  | TermsOption
  | DatasetOption
  | ModelOption;

type ValueOf<O extends Option> = O extends VariablesOption | TermsOption | ResultsOption
  ? string[]
  : O extends ChoiceOption<infer V>
    ? V
    : O extends ChoicesOption<infer V>
      ? V[]
      : O extends NumberOption
        ? number | (O['default'] & null)
        : O extends NumbersOption
          ? number[] | (O['default'] & null)
          : O extends BooleanOption
            ? boolean
            : string;

export type OptionValues<O extends Record<string, Option>> = { -readonly [Name in keyof O]: ValueOf<O[Name]> };

/** What is known of a dataset without reading its values. */
export interface DataOutline {
  variables: Variable[];
  rowCount: number;
  structure?: Structure;
}

export function outlineOfTable({ columns, rowCount, structure }: Table): DataOutline {
  return { variables: columns, rowCount, structure };
}

/** The submenus of Analyze, in order. Each one's label is the message `menu.GROUP`. */
export const COMMON_GROUPS = [
  'descriptives',
  'differences',
  'questionnaires',
  'tables',
  'regression',
  'reduction',
  'neural',
  'learners',
  'clustering',
  'forecasting',
  'evaluation',
] as const;
/** These lie one level further down, so that the common ones stay easy to scan. */
export const RARE_GROUPS = ['other-networks', 'specialised', 'special-data', 'labs'] as const;
export const ANALYSIS_GROUPS = [...COMMON_GROUPS, ...RARE_GROUPS];
export type AnalysisGroup = (typeof ANALYSIS_GROUPS)[number];

/** The one source of a procedure's menu entry, wizard, validation, command-line flags and help. */
export interface Keeps {
  model: boolean;
  /** Worded by the message `keep.KIND`. */
  columns?:
    | 'predictions'
    | 'residuals'
    | 'clusters'
    | 'components'
    | 'scores'
    | 'scales'
    | 'codes'
    | 'index'
    | 'coupling'
    | 'risks'
    | 'table';
}

export interface Declaration<O extends Record<string, Option> = Record<string, Option>> {
  id: string;
  menu: 'data' | 'transform' | AnalysisGroup;
  /** Its order in that menu. Leave gaps, so that a later procedure can go between two others. */
  place: number;
  /** Its summary is the message `TITLE.help`. */
  title: MessageKey;
  /**
   * Opens the result's methods paragraph. Its placeholders are option names, filled from the actual settings.
   * The implementation adds what only the run can tell, and the plain reading.
   */
  methods: MessageKey;
  /**
   * The ids of the table and the figure that go into a report, where those are not the result's first. Of each kind, the
   * first that the result has is taken. `frequencies` also stands for `frequencies:age`. A list within the list is taken
   * whole, less what is folded away.
   */
  main?: readonly (string | readonly string[])[];
  /** Its table's notes say all that a reader needs, so its Methods starts outside the report. */
  speaksForItself?: boolean;
  /**
   * `cases` (the default): the rows that analyses use, with missing codes blanked.
   * `stored`: every row and value as stored, for procedures that change the data.
   */
  reads?: 'cases' | 'stored';
  /** It counts a row as often as its case weight says, or only moves rows about. Any other refuses weighted data. */
  weights?: 'applied' | 'irrelevant';
  /** For settings that would need the weights after all, though it is otherwise indifferent to them. */
  needsWeights?(options: RawOptions): boolean;
  /** It needs every column, not only those that its roles name. */
  readsAllColumns?: boolean;
  /** Its result lists cases, so it also needs the column that names them. */
  namesCases?: boolean;
  /** It is quick, so its wizard shows the result as the settings change, and a project keeps the result current. */
  live?: boolean;
  /** It returns a model, so the wizard offers a save step and the command line `--save-model`. */
  makesModel?: boolean;
  /** What the save step offers under these settings, if that is not a model and its predictions. */
  keeps?(options: RawOptions): Keeps;
  steps: Record<string, MessageKey>;
  /** Names are camelCase here and kebab-case as flags. */
  options: O;
  /** Why these settings, each valid alone, cannot be run together. */
  check?(options: OptionValues<O>, data: DataOutline): Message | undefined;
}

export function isLab({ menu }: Pick<Declaration, 'menu'>): boolean {
  return menu === 'labs';
}

export function resultsOption({ options }: Declaration): [name: string, spec: ResultsOption] | undefined {
  return Object.entries(options).find((entry): entry is [string, ResultsOption] => entry[1].kind === 'results');
}

/** The name of its option of kind `model`, if it has one. */
export const modelOption = ({ options }: Declaration): string | undefined =>
  Object.keys(options).find((name) => options[name].kind === 'model');

export const needsDataset = (declaration: Declaration): boolean => !isLab(declaration) && !resultsOption(declaration);

/** A lab's traces and a finished table's figures become a dataset only on request. */
export const makesDatasetUnasked = ({ menu }: Pick<Declaration, 'menu'>): boolean =>
  menu !== 'labs' && menu !== 'tables';

export function changesData({ menu }: Pick<Declaration, 'menu'>): boolean {
  return menu === 'data' || menu === 'transform';
}

export function optionsInStep({ steps, options }: Declaration, step: string): [name: string, spec: Option][] {
  const [first] = Object.keys(steps);
  return Object.entries(options).filter(([, spec]) => (spec.step ?? first) === step);
}

export type OptionsOf<D> = D extends Declaration<infer O> ? OptionValues<O> : never;

export function declareProcedure<const O extends Record<string, Option>>(declaration: Declaration<O>): Declaration<O> {
  return declaration;
}

/** For `when`: a choice has one of these values. */
export const isOneOf =
  (name: string, ...values: string[]) =>
  (options: RawOptions): boolean =>
    values.includes(options[name] as string);

/** Makes an option part of one value of a choice, so that a value left in it cannot override the choice. */
export const partOf = (choice: string, value: string): Required<Pick<OptionBase, 'implies' | 'when'>> => ({
  implies: [choice, value],
  when: isOneOf(choice, value),
});

/** The settings with the choices that they imply, and without what belongs to a choice that was not made. */
export function withImplied({ options }: Declaration, given: RawOptions): RawOptions {
  const settled = { ...given };
  for (const [name, { implies }] of Object.entries(options)) {
    if (!implies || (given[name] ?? null) === null) continue;
    const [choice, value] = implies;
    settled[choice] ??= value;
    if (settled[choice] !== value) delete settled[name];
  }
  return settled;
}

/** For `when`: a role or a list has something in it. */
export const isFilled = (value: unknown): boolean => Array.isArray(value) && value.length > 0;
