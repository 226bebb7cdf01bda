import { message, type Language, type Text } from '@shared/locales/text';
import { looseSpelling } from './lower-inputs';
import type { Program, ProgramInput, Step } from './program';
import { commentText, helpersFor, inputLine, spellTerm, type Dialect } from './spell';

/** JSON's strings and finite numbers are Python's too. */
const literal = (value: string | number): string => JSON.stringify(value);
const list = (items: string[], indent: string): string =>
  `[\n${items.map((item) => `${indent}    ${item},\n`).join('')}${indent}]`;

const HELPERS = `
def _blank(value):
    text = str(value).strip()
    return text == "" or (not isinstance(value, str) and text in ("None", "nan", "NaT", "<NA>"))


def _number(value):
    return None if _blank(value) else float(value)


def _days(value):
    if _blank(value):
        return None
    text = str(value).strip()
    if len(text) == 6 and text[4] == "Q":
        text = "%s-%02d" % (text[:4], 3 * int(text[5]) - 2)
    moment = datetime.fromisoformat(text + "-01" if len(text) == 7 else text)
    return (moment.replace(tzinfo=None) - datetime(1970, 1, 1)).total_seconds() / 86400


def _category(value, positions, any_case):
    if _blank(value):
        return None
    text = str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
    return positions.get(" ".join(filter(None, text.strip().split(" "))).lower() if any_case else text, 0)


def _layer(biases, *links):
    return [
        bias + sum(w * x for weights, source in links for w, x in zip(weights[unit], source))
        for unit, bias in enumerate(biases)
    ]


def _tansig(sums):
    return [math.tanh(s) for s in sums]


def _logsig(sums):
    return [0.5 + 0.5 * math.tanh(s / 2) for s in sums]


def _relu(sums):
    return [max(0.0, s) for s in sums]


def _softmax(sums):
    powers = [math.exp(s - max(sums)) for s in sums]
    return [power / sum(powers) for power in powers]
`;

/** Those that only some kinds of step need. */
const SEARCHES = {
  trees: `
def _trees(roots, nodes, x):
    # A node: input, threshold, lower node, whether the threshold is a set of categories, outputs. All count from 1.
    sums = [0.0] * (len(nodes[0]) - 4)
    for at in roots:
        while nodes[at - 1][2] != at:
            column, threshold, lower, is_set = nodes[at - 1][:4]
            value = x[column - 1]
            at = at + 1 if (threshold & value if is_set else value > threshold) else lower
        sums = [total + output for total, output in zip(sums, nodes[at - 1][4:])]
    return sums
`,
  nearest: `
def _nearest(points, outputs, count, x):
    squares = [0.0] * len(points)
    for axis, value in enumerate(x):
        squares = [total + (value - point[axis]) * (value - point[axis]) for total, point in zip(squares, points)]
    order = sorted(range(len(points)), key=squares.__getitem__)[:count]
    return [value for place in order for value in [squares[place]] + outputs[place]]
`,
};

function reading({ name, type, spellings, anyCase }: ProgramInput): string {
  const value = `case[${literal(name)}]`;
  if (type !== 'category') return `${type === 'date' ? '_days' : '_number'}(${value})`;
  const entries = [...spellings].map(
    ([text, position]) => `${literal(anyCase ? looseSpelling(text) : text)}: ${position}`,
  );
  return `_category(${value}, {${entries.join(', ')}}, ${anyCase ? 'True' : 'False'})`;
}

/** A module that needs only Python's standard library. */
export function writePython({ title, inputs, steps, outputs }: Program, language: Language): string {
  const dialect: Dialect = {
    given: (input) => (inputs[input].type === 'category' ? `(given[${input}] or 0)` : `given[${input}]`),
    blank: (input) => `given[${input}] is None`,
    element: ({ name }, index) => `${name}[${index}]`,
    largest: ({ name }) => `max(${name})`,
    placeOfLargest: ({ name }) => `(${name}.index(max(${name})) + 1)`,
    lookup: (values, position) => `(${values.join(', ')},)[${position} - 1]`,
    own: 'own',
    operations: {
      root: (a) => `math.sqrt(${a})`,
      nothing: () => 'None',
      square: (a) => `math.pow(${a}, 2)`,
      exp: (a) => `math.exp(${a})`,
      log: (a) => `math.log(${a})`,
      sine: (a) => `math.sin(${a})`,
      asinh: (a) => `math.asinh(${a})`,
      wholePart: (a) => `math.floor(${a})`,
      atLeastZero: (a) => `max(0.0, ${a})`,
      equal: (a, b) => `${a} == ${b}`,
      less: (a, b) => `${a} < ${b}`,
      if: (holds, then, otherwise) => `(${then} if ${holds} else ${otherwise})`,
    },
  };
  const comment = (text: Text): string => `# ${commentText(text, language)}`;
  const row = (values: number[]): string => `[${values.join(', ')}]`;
  const constants: string[] = [];
  const constant = (name: string, value: string): string => {
    constants.push(`_${name.toUpperCase()} = ${value}`);
    return `_${name.toUpperCase()}`;
  };
  const valueOf = (step: Step): string => {
    const table = (part: string, rows: number[][]): string => constant(`${step.name}_${part}`, list(rows.map(row), ''));
    if (step.kind === 'trees')
      return `_trees(${constant(`${step.name}_roots`, row(step.roots))}, ${table('nodes', step.nodes)}, ${step.source.name})`;
    if (step.kind === 'nearest')
      return `_nearest(${table('points', step.points)}, ${table('outputs', step.outputs)}, ${step.count}, ${step.source.name})`;
    if (step.kind === 'formulas' && step.each)
      return `[${spellTerm(step.each.term, dialect)} for own in ${step.each.source.name}]`;
    if (step.kind === 'formulas')
      return list(
        step.terms.map((term) => spellTerm(term, dialect)),
        '    ',
      );
    const links = step.links.map(
      ({ source, weights }, index) => `(${table(`w${index + 1}`, weights)}, ${source.name})`,
    );
    const sums = `_layer(${constant(`${step.name}_b`, row(step.biases))}, ${links.join(', ')})`;
    return step.activation === 'purelin' ? sums : `_${step.activation}(${sums})`;
  };
  const body = steps.flatMap((step) => [comment(step.about), `${step.name} = ${valueOf(step)}`]);
  const answers = outputs.flatMap(({ step, columns, classes }) =>
    columns.map((column, index) => {
      const value = dialect.element(step, index);
      return `    ${literal(column)}: ${classes ? `[None, ${classes.map(literal).join(', ')}][${value}]` : value},`;
    }),
  );
  return [
    // Python reads an encoding from either of the first two lines, so neither holds users' text.
    '# coding: utf-8',
    '#',
    ...[title, message('modelExport.python'), ...inputs.map(inputLine)].map(comment),
    '',
    'import math',
    'from datetime import datetime',
    '',
    '',
    'def predict(case):',
    ...[`given = ${list(inputs.map(reading), '    ')}`, ...body, 'return {', ...answers, '}'].map(
      (line) => `    ${line}`,
    ),
    '',
    HELPERS,
    ...helpersFor(steps, SEARCHES),
    '',
    ...constants,
    '',
  ].join('\n');
}
