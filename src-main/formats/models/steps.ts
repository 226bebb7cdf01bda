import { message, type Message } from '@shared/locales/text';
import { elementsOf, type Layer, type Step, type Term } from './program';

/** Each is described by the message `modelExport.step.NAME`. */
export type StepName =
  | 'taken'
  | 'squared'
  | 'sumOfSquares'
  | 'exponent'
  | 'top'
  | 'units'
  | 'sums'
  | 'total'
  | 'shares'
  | 'scores'
  | 'duels'
  | 'rules'
  | 'waves'
  | 'read'
  | 'trees'
  | 'distances'
  | 'nearest'
  | 'places'
  | 'closeness'
  | 'measures'
  | 'backed'
  | 'combined'
  | 'answers';

type Unnamed<S> = S extends Step ? Omit<S, 'name' | 'about'> : never;

/** Collects a predictor's steps in order, and gives each a name of its own. */
export class Steps {
  /** With `inCells`, every step must be a layer or a list of formulas, as in a workbook. */
  constructor(
    readonly inCells: boolean,
    readonly all: Step[] = [],
    private readonly prefix = '',
    private readonly describe = (about: Message): Message => about,
    private readonly uses = new Map<string, number>(),
  ) {}

  /** For one of several members, whose steps join these. */
  within(stem: 'net' | 'model', index: number): Steps {
    const key = stem === 'net' ? 'modelExport.step.member' : 'modelExport.step.model';
    const describe = (layer: Message): Message => this.describe(message(key, { member: index + 1, layer }));
    return new Steps(this.inCells, this.all, `${this.prefix}${stem}${index + 1}_`, describe);
  }

  /** A name with a description of its own must be used only once. */
  add(name: StepName | [name: string, about: Message], body: Unnamed<Step>): Step {
    const [stem, about] = typeof name === 'string' ? [name, message(`modelExport.step.${name}`)] : name;
    const use = (this.uses.get(stem) ?? 0) + 1;
    this.uses.set(stem, use);
    const step = { ...body, name: this.prefix + stem + (use > 1 ? `_no${use}` : ''), about: this.describe(about) };
    this.all.push(step);
    return step;
  }

  formulas(name: StepName, terms: Term[]): Step {
    return this.add(name, { kind: 'formulas', terms });
  }

  /** The same arithmetic on every element of a step. */
  each(name: StepName, source: Step, of: (element: Term) => Term): Step {
    const each = { source, term: of({ kind: 'own' }) };
    return this.add(name, { kind: 'formulas', terms: elementsOf(source).map((element) => of(element)), each });
  }

  /** Each row of weights ends with its constant. */
  sums(name: StepName, source: Step, rows: number[][], activation: Layer['activation'] = 'purelin'): Step {
    const links = [{ source, weights: rows.map((row) => row.slice(0, -1)) }];
    return this.add(name, { kind: 'layer', links, biases: rows.map((row) => row.at(-1)!), activation });
  }
}
