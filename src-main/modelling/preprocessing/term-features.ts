import type { Matrix } from '@main/core/algebra/matrix';
import { countTerms, type Documents, type Reading } from '@main/core/text/terms';
import { topTermsByClass, type TopTerm } from '@main/core/text/top-terms';
import { UserError } from '@shared/errors';
import { cellText } from '@shared/table/cell-text';
import { cellAt, type Column } from '@shared/table/table';
import type { ModelFrame } from '../model-frame';
import type { Field } from '../field';
import { MODEL_LIMITS, type Encoding, type Feature } from '../model';

/** Learners expect rows about this long, as a few standardised variables would make them. */
const ROW_LENGTH = 4;
const MOST_CELLS = 120_000_000;

/** Each different text is a category. An empty cell is a text with no terms. */
export function documentField(column: Column, reading: Reading): Field {
  const { name, label, unit } = column;
  const places = new Map<string, number>();
  const values = new Float64Array(column.values.length).map((_, row) => {
    const text = cellText(column, cellAt(column, row)).trim();
    if (!places.has(text)) places.set(text, places.size);
    return places.get(text)!;
  });
  const categories = [...places.keys()];
  return { name, label, unit, values, categories, documents: countTerms(categories, reading) };
}

export function chooseTerms(
  { targets: [target], termChoice }: ModelFrame,
  { documents, values }: Field,
  rows: Int32Array,
): TopTerm[][] {
  const textsByClass = target.categories!.map((): number[] => []);
  for (const row of rows) textsByClass[target.values[row]].push(values[row]);
  return topTermsByClass(documents!, textsByClass, termChoice!);
}

/** Learns the vocabulary and its weights from these rows alone. */
export function fitTerms(frame: ModelFrame, rows: Int32Array): Encoding {
  const features = frame.inputs.flatMap((field, input) =>
    chooseTerms(frame, field, rows).flatMap((terms, owner) =>
      terms.map(({ term, idf }): Feature => ({
        kind: 'term',
        input,
        term,
        idf,
        owner,
        centre: 0,
        scale: 1 / ROW_LENGTH,
      })),
    ),
  );
  if (features.length === 0) throw new UserError('documents.noTerms', { count: frame.termChoice!.minCount });
  if (features.length > MODEL_LIMITS.features || features.length * rows.length > MOST_CELLS)
    throw new UserError('documents.tooManyTerms', {
      max: Math.min(MODEL_LIMITS.features, Math.floor(MOST_CELLS / rows.length)),
    });
  const inputs = frame.inputs.map(({ name, label, unit, documents }) => ({
    name,
    label,
    unit,
    kind: 'text' as const,
    reading: documents!.reading,
  }));
  return { inputs, features };
}

// Long tables are encoded a part at a time.
const termNumbers = new WeakMap<Documents, Map<string, number>>();

/** For each of the documents' terms, its column among the features, or −1. */
function columnsOfTerms(features: Feature[], input: number, documents: Documents): Int32Array {
  if (!termNumbers.has(documents)) termNumbers.set(documents, new Map(documents.terms.map((term, id) => [term, id])));
  const columns = new Int32Array(documents.terms.length).fill(-1);
  features.forEach((feature, column) => {
    const id =
      feature.kind === 'term' && feature.input === input ? termNumbers.get(documents)!.get(feature.term) : undefined;
    if (id !== undefined) columns[id] = column;
  });
  return columns;
}

/** Fills in the columns of one text input, which hold zeros. */
export function writeTerms(
  matrix: Matrix,
  features: Feature[],
  input: number,
  { documents, values }: Field,
  rows: Int32Array,
): void {
  const { starts, ids, counts } = documents!;
  const columns = columnsOfTerms(features, input, documents!);
  const idfs = features.map((feature) => (feature.kind === 'term' ? feature.idf : 0));
  const weightAt = (at: number): number =>
    columns[ids[at]] < 0 ? 0 : (counts[at] > 1 ? 1 + Math.log(counts[at]) : 1) * idfs[columns[ids[at]]];
  rows.forEach((row, place) => {
    const [start, end] = [starts[values[row]], starts[values[row] + 1]];
    let squares = 0;
    for (let at = start; at < end; at++) squares += weightAt(at) ** 2;
    for (let at = start; at < end; at++) {
      const column = columns[ids[at]];
      if (column >= 0)
        matrix.values[column * matrix.rows + place] = weightAt(at) / Math.sqrt(squares) / features[column].scale;
    }
  });
}

/** Tells whether a text, by its number, holds none of the model's terms. */
export function unknownTextTest(features: Feature[], input: number, documents: Documents): (text: number) => boolean {
  const { starts, ids } = documents;
  const columns = columnsOfTerms(features, input, documents);
  return (text) => ids.subarray(starts[text], starts[text + 1]).every((id) => columns[id] < 0);
}
