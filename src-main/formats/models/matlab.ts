import { UserError } from '@shared/errors';
import { message, sentenceIf, type Language, type Text } from '@shared/locales/text';
import type { Layer, Output, Program, ProgramInput, Step } from './program';
import { commentText, helpersFor, inputLine, spellTerm, type Dialect } from './spell';

const DATENUM_OF_1970 = 719_529;
const KEYWORDS =
  'break case catch classdef continue else elseif end for function global if otherwise parfor persistent return spmd switch try while';

const HELPERS = `
function values = almanac_number(column)
if ~iscell(column)
  values = double(column);
  return
end
values = NaN(size(column));
for row = find(~cellfun(@almanac_blank, column))'
  if ~isnumeric(column{row}) && ~islogical(column{row})
    error('Row %d has text where a number is needed.', row);
  end
  values(row) = column{row};
end
end

function [positions, blank] = almanac_category(column, spellings, places, anyCase)
if ~iscell(column)
  column = num2cell(column);
end
blank = cellfun(@almanac_blank, column);
texts = cellfun(@almanac_text, column, 'UniformOutput', false);
if anyCase
  texts = lower(strtrim(texts));
  spellings = lower(strtrim(spellings));
end
[known, index] = ismember(texts, spellings);
positions = zeros(size(column));
positions(known) = places(index(known));
end

function text = almanac_text(value)
if almanac_blank(value)
  text = '';
elseif isnumeric(value)
  text = sprintf('%.15g', value);
else
  text = char(value);
end
end

function blank = almanac_blank(value)
if isnumeric(value) || islogical(value)
  blank = isempty(value) || isnan(value);
else
  blank = isa(value, 'missing') || (isa(value, 'string') && ismissing(value)) || isempty(strtrim(char(value)));
end
end

function result = almanac_if(holds, a, b)
result = b + zeros(size(holds));
a = a + zeros(size(holds));
result(holds) = a(holds);
end

function found = almanac_lookup(values, positions)
found = values(positions);
end

function place = almanac_place(values)
[~, place] = max(values, [], 2);
end

function p = almanac_softmax(sums)
p = exp(sums - max(sums, [], 2));
p = p ./ sum(p, 2);
end
`;

/** Those that only some kinds of step need. */
const SEARCHES = {
  trees: `function sums = almanac_trees(roots, nodes, x)
% A node: input, threshold, lower node, whether the threshold is a set of categories, outputs.
count = size(x, 1);
sums = zeros(count, size(nodes, 2) - 4);
for root = roots
  at = repmat(root, count, 1);
  while any(nodes(at, 3) ~= at)
    value = reshape(x((nodes(at, 1) - 1) * count + (1:count)'), count, 1);
    passes = value > nodes(at, 2);
    sets = nodes(at, 4) == 1;
    passes(sets) = mod(floor(nodes(at(sets), 2) ./ value(sets)), 2) == 1;
    at = almanac_if(passes, at + 1, nodes(at, 3));
  end
  sums = sums + nodes(at, 5:end);
end
end
`,
  nearest: `function found = almanac_nearest(points, outputs, count, x)
found = zeros(size(x, 1), count * (1 + size(outputs, 2)));
for row = 1:size(x, 1)
  gaps = x(row, :) - points;
  [squares, order] = sort(sum(gaps .* gaps, 2));
  found(row, :) = reshape([squares(1:count), outputs(order(1:count), :)]', 1, []);
end
end
`,
};

const dialect: Dialect = {
  elementwise: '.',
  given: (input) => `given(:, ${input + 1})`,
  blank: (input) => `blank(:, ${input + 1})`,
  element: ({ name }, index) => `${name}(:, ${index + 1})`,
  largest: ({ name }) => `max(${name}, [], 2)`,
  placeOfLargest: ({ name }) => `almanac_place(${name})`,
  lookup: (values, position) => `almanac_lookup([${values.join('; ')}], ${position})`,
  operations: {
    root: (a) => `sqrt(${a})`,
    nothing: () => 'NaN',
    square: (a) => `power(${a}, 2)`,
    exp: (a) => `exp(${a})`,
    log: (a) => `log(${a})`,
    sine: (a) => `sin(${a})`,
    asinh: (a) => `asinh(${a})`,
    wholePart: (a) => `floor(${a})`,
    atLeastZero: (a) => `max(0, ${a})`,
    equal: (a, b) => `${a} == ${b}`,
    less: (a, b) => `${a} < ${b}`,
    if: (holds, then, otherwise) => `almanac_if(${holds}, ${then}, ${otherwise})`,
  },
};

const ACTIVATIONS: Record<Layer['activation'], (sums: string) => string> = {
  tansig: (sums) => `tanh(${sums})`,
  logsig: (sums) => `1 ./ (1 + exp(-(${sums})))`,
  relu: (sums) => `max(0, ${sums})`,
  purelin: (sums) => sums,
  softmax: (sums) => `almanac_softmax(${sums})`,
};

const NOT_ASCII = /[^\n -~]/g;

/** MATLAB read files in the system's code page until R2020a, so whatever is not printable ASCII is spelt in bytes. */
function literal(text: string): string {
  return /^[ -~]*$/.test(text)
    ? `'${text.replaceAll("'", "''")}'`
    : `native2unicode(uint8([${Buffer.from(text).join(' ')}]), 'UTF-8')`;
}

const escaped = (text: string): string =>
  text.replace(NOT_ASCII, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

function reading({ type, spellings, anyCase }: ProgramInput, index: number): string[] {
  const [column, given, blank] = [`X(:, ${index + 1})`, dialect.given(index), dialect.blank(index)];
  if (type !== 'category') {
    return [
      `${given} = almanac_number(${column})${type === 'date' ? ` - ${DATENUM_OF_1970}` : ''};`,
      `${blank} = isnan(${given});`,
    ];
  }
  const known = `{${[...spellings.keys()].map(literal).join(', ')}}, [${[...spellings.values()].join(', ')}]`;
  return [`[${given}, ${blank}] = almanac_category(${column}, ${known}, ${anyCase});`];
}

const matrix = (name: string, rows: number[][]): string =>
  `${name} = [\n${rows.map((row) => `  ${row.join(', ')}\n`).join('')}];`;

function stepLines(step: Step): string[] {
  if (step.kind === 'trees')
    return [
      matrix('W1', step.nodes),
      `${step.name} = almanac_trees([${step.roots.join(', ')}], W1, ${step.source.name});`,
    ];
  if (step.kind === 'nearest') {
    const found = `${step.name} = almanac_nearest(W1, W2, ${step.count}, ${step.source.name});`;
    return [matrix('W1', step.points), matrix('W2', step.outputs), found];
  }
  if (step.kind === 'formulas' && step.each)
    return [`${step.name} = ${spellTerm(step.each.term, { ...dialect, own: step.each.source.name })};`];
  if (step.kind === 'formulas') {
    const fills = step.terms.map((term, index) => `${dialect.element(step, index)} = ${spellTerm(term, dialect)};`);
    return [`${step.name} = zeros(size(X, 1), ${fills.length});`, ...fills];
  }
  const sums = [...step.links.map(({ source }, index) => `${source.name} * W${index + 1}'`), 'b'].join(' + ');
  return [
    ...step.links.map(({ weights }, index) => matrix(`W${index + 1}`, weights)),
    `b = [${step.biases.join(', ')}];`,
    `${step.name} = ${ACTIVATIONS[step.activation](sums)};`,
  ];
}

function outputLines({ kind, step, classes }: Output): string[] {
  if (!classes) return kind === step.name ? [] : [`${kind} = ${step.name};`];
  const names = classes.every((name) => typeof name === 'string')
    ? `{''; ${classes.map(literal).join('; ')}}`
    : `[NaN; ${classes.join('; ')}]`;
  return [`classes = ${names};`, `${kind} = classes(${step.name} + 1);`];
}

/** One function file that needs no toolbox, all in ASCII and so with English comments. MATLAB calls it by the file's name, `name`. */
export function writeMatlab({ title, inputs, steps, outputs }: Program, language: Language, name: string): string {
  const comment = (text: Text): string => `% ${escaped(commentText(text, 'en'))}`;
  const legend = (own: Language): string[] => [
    ...[title, message('modelExport.matlab')].map((text) => commentText(text, own)),
    ...inputs.map((input, index) => `  ${index + 1}. ${commentText(inputLine(input), own)}`),
    ...outputs
      .filter(({ columns }) => columns.length > 1)
      .map(({ kind, columns }) => commentText(`${kind}: ${columns.join(', ')}`, own)),
  ];
  const printed = legend(language).some((line) => escaped(line) !== line) ? legend(language) : [];
  const code = [
    ...(printed.length > 0
      ? ['if nargin == 0', ...printed.map((line) => `  disp(${literal(line)});`), '  return', 'end']
      : []),
    `if size(X, 2) ~= ${inputs.length}\n  error('X must have ${inputs.length} columns, one for each input.');\nend`,
    'given = zeros(size(X));',
    'blank = false(size(X));',
    ...inputs.flatMap(reading),
    ...steps.flatMap((step) => ['', comment(step.about), ...stepLines(step)]),
    ...outputs.flatMap(outputLines),
    'end',
    HELPERS,
    ...helpersFor(steps, SEARCHES),
  ].join('\n');
  // A file called max.m would call itself.
  const isCalled = (): boolean => new RegExp(`\\b${name}\\(`).test(code);
  if (!/^[A-Za-z]\w{0,62}$/.test(name) || KEYWORDS.split(' ').includes(name) || isCalled()) {
    throw new UserError('modelExport.matlabName', { name });
  }
  return [
    `function [${outputs.map(({ kind }) => kind).join(', ')}] = ${name}(X)`,
    ...[...legend('en'), ...sentenceIf(printed.length > 0, 'modelExport.matlab.escapes')].map(comment),
    '',
    code,
  ].join('\n');
}
