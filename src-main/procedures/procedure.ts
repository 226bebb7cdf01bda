import type { JobContext } from '@shared/jobs/context';
import type { Language, Message } from '@shared/locales/text';
import type { ModelSummary } from '@shared/models/summary';
import type { Block } from '@shared/output/blocks';
import type { Result, Source } from '@shared/output/result';
import type { OptionsOf, RawOptions } from '@shared/procedures/declaration';
import type { Declared, ProcedureId } from '@shared/procedures/registry';
import type { TableChange } from '@shared/table/change';
import type { Table } from '@shared/table/table';

/** A fitted model on its way to a file or a project. `content` is plain JSON that only `modelling` looks into. */
export interface SavedModel {
  summary: ModelSummary;
  content: unknown;
}

export interface Outcome {
  blocks: Block[];
  /** Sentences that follow the declaration's in the methods paragraph: what was chosen, fitted and checked. */
  methods: Message[];
  /** Options as they turned out, such as the inputs that could be used, for the declaration's sentence. */
  inForce?: RawOptions;
  /** What the figures show, as a paper would say it. Notes and warnings are for the window, so it must stand without them. */
  reading: Message[];
  /** The headline figures, by name. */
  measures?: Record<string, number>;
  verdict?: Result['verdict'];
  warnings?: Message[];
  next?: Result['next'];
  prefill?: Result['prefill'];
  estimates?: Result['estimates'];
  scores?: Result['scores'];
  model?: SavedModel;
  /** A transform's change to the data that it was given. */
  change?: TableChange;
  /** Columns that the user may choose to keep, such as predictions: one value per row given. */
  savedColumns?: Table['columns'];
  /** A new table, which becomes a dataset of its own. */
  table?: Table;
  fitMs?: number;
}

export interface ProcedureContext extends JobContext {
  /** The tables that `dataset` options name, by option. */
  tables: Record<string, Table>;
  /** The results that a `results` option names, in its order. */
  results: Source[];
  /** The content of the model that a `model` option names. It may come from a stranger. */
  model?: unknown;
  /** For each row given, its zero-based row in the user's data, which also counts the rows left out. */
  sourceRows: Int32Array;
  /** For labelling the columns of a model that the procedure fits on figures of its own. */
  language: Language;
  /** The inputs that share a variable through model terms, as x and x² do. */
  jointInputs?: string[];
}

/** A procedure's implementation. Its options have been checked against the declaration `D`. */
export type Procedure<D> = (
  table: Table,
  options: OptionsOf<D>,
  context: ProcedureContext,
) => Outcome | Promise<Outcome>;

/** Changes to the variables that terms are then made from. The table has every stored row, of which `rows` are analysed. */
export type Preparation<D> = (
  table: Table,
  options: OptionsOf<D>,
  rows: Int32Array,
) => { table: Table; methods: Message[]; warnings: Message[] };

/** Each loads on first use, so start-up does not grow with their number. */
export type Implementations = {
  [Id in ProcedureId]: () => Promise<{ run: Procedure<Declared[Id]>; prepare?: Preparation<Declared[Id]> }>;
};
