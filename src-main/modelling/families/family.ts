import type { MessageKey } from '@shared/locales/catalogue';
import type { Message } from '@shared/locales/text';
import type { ModelSummary } from '@shared/models/summary';
import type { Block } from '@shared/output/blocks';
import type { Column, Table } from '@shared/table/table';
import type { Model } from '../model';

export interface Applied {
  columns: Column[];
  warnings: Message[];
}

/** Everything that is done with a saved model of one kind. */
export interface ModelFamily<M> {
  /** Checks a model that may come from anywhere. */
  parse(content: unknown): M;
  summarise(model: M): ModelSummary;
  /** Predicts every stored row. The columns' names may clash with the table's own. */
  apply(model: M, table: Table): Applied;
  /** The answer for one case, typed in the order of the inputs or drawn. `source` is the data that the model learnt from. */
  whatIf(model: M, texts: string[], source?: Table): Block[];
  /** The model to write as formulas or code. Without one, it can be exported only as JSON. */
  toArithmetic?(model: M): Model;
  /** The family's own words for refusing every format but JSON. */
  exportRefusal?: MessageKey;
}
