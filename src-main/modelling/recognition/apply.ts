import { placeRows, rowOf, zeros, type Matrix } from '@main/core/algebra/matrix';
import { drawnPicture } from '@main/core/pictures/gestures';
import { inHandwriting } from '@main/core/pictures/handwriting';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { inPercent, keyedTable } from '@shared/output/tables';
import { pictureCell, type Picture } from '@shared/pictures/picture';
import { strokesInCell } from '@shared/pictures/strokes';
import { captionOf } from '@shared/table/captions';
import { rowsWhere } from '@shared/table/rows';
import { numberColumn, textColumn, type Column, type Table } from '@shared/table/table';
import type { Applied } from '../families/family';
import { categoryLabels, type ClassTarget } from '../model';
import { classColumns, EXTRAPOLATION } from '../prediction-columns';
import { isUnfamiliar, shapeTaken } from './appearance';
import { defectMap, recognise } from './recognise';
import type { MethodOf, Recogniser } from './recogniser';
import { readSamples, sourceIn } from './samples';

const UNKNOWN = 'unknown';

/** A row with no sample has missing probabilities. A named class that is too doubtful to call is `unknown`. */
export function answerColumns(target: ClassTarget, probabilities: Matrix): Column[] {
  const [predicted, ...rest] = classColumns(target, probabilities);
  if (predicted.type !== 'text' || target.categories.includes(UNKNOWN)) return [predicted, ...rest];
  const values = predicted.values.map(
    (name, row) => name ?? (Number.isNaN(probabilities.values[row]) ? null : UNKNOWN),
  );
  return [{ ...predicted, values }, ...rest];
}

/** The probabilities of some rows, among `rowCount` that are otherwise missing. */
export function amongRows(part: Matrix, rows: Int32Array, rowCount: number): Matrix {
  const whole = zeros(rowCount, part.columns);
  whole.values.fill(NaN);
  placeRows(whole, rows, part);
  return whole;
}

export function applyRecogniser(model: Recogniser, table: Table): Applied {
  const { source, target, handwriting, method } = model;
  const given = readSamples(sourceIn(table, source), table);
  const samples = given.map((sample) =>
    sample && 'pixels' in sample && handwriting ? inHandwriting(sample, shapeTaken(method), handwriting) : sample,
  );
  const redrawn = samples.filter((sample, row) => sample !== given[row]).length;
  const flags = samples.map((sample) => (sample && 'pixels' in sample ? Number(isUnfamiliar(model, sample)) : NaN));
  const unfamiliar = flags.filter((flag) => flag === 1).length;
  const rows = rowsWhere(table.rowCount, (row) => samples[row] !== undefined);
  if (rows.length === 0)
    throw new UserError(source.kind === 'strokes' ? 'gestures.noStrokes' : 'recognition.noPictures');
  const { probabilities, defects } = recognise(
    method,
    Array.from(rows, (row) => samples[row]!),
    target.categories.length,
  );
  if (!probabilities.values.every(Number.isFinite)) throw new UserError('model.overflows');
  const columns = answerColumns(target, amongRows(probabilities, rows, table.rowCount));
  if (source.kind !== 'strokes') columns.push(numberColumn('extrapolation', flags, EXTRAPOLATION));
  const { recipe: extraction } = method as MethodOf<'features'>;
  if (defects && extraction) {
    const maps = samples.map((): string | null => null);
    rows.forEach((row, at) => (maps[row] = pictureCell(defectMap(samples[row] as Picture, extraction, defects[at]))));
    columns.push(textColumn('defect_map', maps, { role: 'none', caption: captionOf('defect_map') }));
  }
  return {
    columns,
    warnings: [
      ...sentenceIf(rows.length < table.rowCount, 'recognition.unread', { count: table.rowCount - rows.length }),
      ...sentenceIf(redrawn > 0, 'recognition.redrawn', { count: redrawn }),
      ...sentenceIf(unfamiliar > 0, 'recognition.unfamiliar', { count: unfamiliar }),
    ],
  };
}

/** A table of the classes that a drawing may be, from the likeliest down. Nothing if the model cannot take it. */
export function tryDrawing({ source, target, handwriting, method }: Recogniser, cell: string | undefined): Block[] {
  const strokes = strokesInCell(cell);
  const sample =
    source.kind === 'strokes'
      ? strokes
      : strokes && handwriting && drawnPicture(strokes, shapeTaken(method), handwriting);
  if (!sample) return [];
  const shares = rowOf(recognise(method, [sample], target.categories.length).probabilities, 0);
  const rows = categoryLabels(target)
    .map((label, at) => ({ label, share: shares[at] }))
    .sort((a, b) => b.share - a.share);
  const columns = { label: message('findings.class'), share: inPercent(message('whatIf.probability')) };
  return [keyedTable('answer', 'whatIf.answer', columns, rows)];
}
