import { formulaInputs } from '@shared/formula/live';
import type { Dataset } from './dataset/dataset';
import { agreeWhere } from './dataset/fingerprint';
import type { Entry, Reading, Reference } from './journal';
import { inputsOf, keyOf, productsOf } from './references';

/** A step as it was carried out, under the names that its datasets and models have now. */
export type Traced = Omit<Entry, 'items' | 'resultId'>;

interface Rename {
  line: number;
  from: string;
  to: string;
}

const datasetKey = (name: string): string => keyOf({ kind: 'dataset', name });

/**
 * What came from what. Each dataset, model, added column and result that is read has the line of the recipe that last made it, and each line
 * the lines that made what it read. It serves a project and a replay in memory alike.
 */
export class Graph {
  private readonly makers = new Map<string, number>();
  /** By dataset, and then by the name that the column has now. */
  private readonly columnMakers = new Map<string, Map<string, number>>();
  private readonly renames = new Map<string, Rename[]>();
  private readonly changed = new Map<number, boolean>();
  private readonly needs = new Map<number, number[]>();
  private readonly prints = new Map<string, string>();

  constructor(
    readonly lines: Traced[],
    private readonly datasetNamed: (name: string) => Dataset | undefined,
  ) {
    lines.forEach((line, index) => this.trace(line, index));
  }

  makerOf(reference: Reference): number | undefined {
    return this.makers.get(keyOf(reference));
  }

  /** What a column is called now, that a line knew by `name`. */
  nameNow(line: number, dataset: string, name: string): string {
    const later = (this.renames.get(dataset) ?? []).filter((rename) => rename.line > line);
    return later.reduce((current, { from, to }) => (current === from ? to : current), name);
  }

  /** The columns that a line added, as they are called now; '' for one that has been deleted or made again since. */
  columnsOf(line: number): string[] {
    const { step, savedColumns = [] } = this.lines[line];
    const data = 'data' in step ? (step.data ?? '') : '';
    return savedColumns.map((name) => {
      const now = name && this.nameNow(line, data, name);
      return this.columnMakers.get(data)?.get(now) === line ? now : '';
    });
  }

  /** The lines that made a dataset, and those of its columns that were added, also behind live formulas. */
  makersBehind(dataset: string, columns: string[]): number[] {
    const added = this.columnMakers.get(dataset);
    const names = new Set(added?.size ? columns : []);
    const formulas = new Map(
      added?.size ? this.datasetNamed(dataset)?.variables.map((own) => [own.name, own.formula]) : [],
    );
    for (const name of names) for (const input of formulaInputs(formulas.get(name) ?? '')) names.add(input);
    return [this.makers.get(datasetKey(dataset)), ...Array.from(names, (name) => added?.get(name))].filter(
      (line) => line !== undefined,
    );
  }

  /** Every line that these follow from, however indirectly, and they themselves. */
  upstreamOf(lines: number[]): number[] {
    const found = new Set(lines);
    for (const line of found) for (const need of this.needsOf(line)) found.add(need);
    return [...found];
  }

  /** The line computed fixed values from columns that were overwritten afterwards, as one does to keep the originals. */
  keepsOriginals(line: number): boolean {
    return (this.lines[line].read ?? []).some(({ dataset, columns }) =>
      columns.some((name) => this.overwrittenAt(line, dataset, this.nameNow(line, dataset, name)) < Infinity),
    );
  }

  /** Something that the line read is no longer as it found it. */
  isChanged(line: number): boolean {
    if (!this.changed.has(line)) this.changed.set(line, this.findChange(line));
    return this.changed.get(line)!;
  }

  /** One of the lines, or anything upstream of them, would come out differently now. */
  isStale(...lines: number[]): boolean {
    return this.upstreamOf(lines).some((line) => this.isChanged(line));
  }

  private needsOf(line: number): number[] {
    if (!this.needs.has(line)) {
      const { step, read = [] } = this.lines[line];
      const behind = read.flatMap(({ dataset, columns }) =>
        this.makersBehind(
          dataset,
          this.columnMakers.get(dataset)?.size ? columns.map((name) => this.nameNow(line, dataset, name)) : [],
        ),
      );
      this.needs.set(line, [...inputsOf(step).flatMap((input) => this.makerOf(input) ?? []), ...behind]);
    }
    return this.needs.get(line)!;
  }

  private findChange(line: number): boolean {
    const { step, read, wasChanged } = this.lines[line];
    if (wasChanged || !read) return Boolean(wasChanged);
    // What cannot be compared has changed if it was made again.
    const isRemade = (input: Reference): boolean =>
      (input.kind !== 'dataset' || !this.datasetNamed(input.name)) && this.makerOf(input)! > line;
    return inputsOf(step).some(isRemade) || read.some((reading) => this.differs(line, reading));
  }

  private differs(line: number, { dataset: name, columns, fingerprint, structure, byValue }: Reading): boolean {
    const dataset = this.datasetNamed(name);
    if (!dataset) return false;
    const names = byValue ? columns.map((column) => this.nameNow(line, name, column)) : columns;
    // A column is no less right for its source having been tidied away, unless that was corrected first.
    const isGone = (column: string): boolean =>
      dataset.indexOf(column) < 0 || this.overwrittenAt(line, name, column) < Infinity;
    const gone = byValue ? names.filter(isGone) : [];
    if (gone.some((column) => this.wasCorrected(line, name, column))) return true;
    if (structure !== undefined && gone.length === 0 && structure !== dataset.structurePrint(byValue)) return true;
    const key = JSON.stringify([name, names, byValue]);
    if (!this.prints.has(key)) this.prints.set(key, dataset.fingerprint(names, byValue));
    if (gone.length === 0) return this.prints.get(key) !== fingerprint;
    return !agreeWhere(this.prints.get(key)!, fingerprint, (place) => !gone.includes(names[place]));
  }

  /** The first line after `since` for which `namesIn` has the column, or Infinity. */
  private next(
    since: number,
    dataset: string,
    column: string,
    namesIn: (line: Traced) => string[] | undefined,
  ): number {
    const found = this.lines.findIndex(
      (own, line) =>
        line > since &&
        'data' in own.step &&
        own.step.data === dataset &&
        namesIn(own)?.some((name) => this.nameNow(line, dataset, name) === column),
    );
    return found < 0 ? Infinity : found;
  }

  private remadeAt(since: number, dataset: string, column: string): number {
    return this.next(since, dataset, column, ({ savedColumns }) => savedColumns);
  }

  /** The line that overwrote the very values that a line computed from, or Infinity. */
  private overwrittenAt(since: number, dataset: string, column: string): number {
    const { step } = this.lines[since];
    if (step.do !== 'run' || step.procedure !== 'compute') return Infinity;
    const line = this.next(since, dataset, column, ({ rewritten }) => rewritten);
    return line < this.remadeAt(since, dataset, column) ? line : Infinity;
  }

  private wasCorrected(since: number, dataset: string, column: string): boolean {
    const edited = this.next(since, dataset, column, ({ step }) => (step.do === 'setCells' ? step.columns : []));
    return edited < this.overwrittenAt(since, dataset, column) || this.remadeAt(since, dataset, column) < Infinity;
  }

  private trace({ step, savedColumns = [] }: Traced, line: number): void {
    for (const product of productsOf(step)) {
      this.makers.set(keyOf(product), line);
      if (product.kind === 'dataset') this.columnMakers.delete(product.name);
    }
    if (!('data' in step) || step.data === undefined) return;
    const added = this.columnMakers.get(step.data) ?? new Map<string, number>();
    this.columnMakers.set(step.data, added);
    for (const name of savedColumns) if (name) added.set(name, line);
    if (step.do === 'deleteColumns') for (const name of step.columns) added.delete(name);
    if (step.do !== 'changeVariables' || !step.set.name) return;
    const [from, to] = [step.columns[0], step.set.name.trim()];
    this.renames.set(step.data, [...(this.renames.get(step.data) ?? []), { line, from, to }]);
    const maker = added.get(from);
    added.delete(from);
    if (maker !== undefined) added.set(to, maker);
  }
}
