/** An equation's line as it is typeset. */
export type MathNode =
  | { kind: 'text'; text: string }
  | { kind: 'upper' | 'lower'; base: string; script: string }
  | { kind: 'fraction'; top: MathNode[]; bottom: MathNode[] };

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾⁺⁻ⁿᵀ';
const LOWERED = '₀-₉₊₋ᵢⱼₖₙₜₚ';
const SCRIPTED = new RegExp(`([^${RAISED}${LOWERED}])(?:([${RAISED}]+)|([${LOWERED}]+))`, 'u');
const DERIVATIVE = new RegExp(String.raw`(?<![\p{L}\d])(d\p{L}[${RAISED}]*)/(dt)\b`, 'u');

/** Results spell equations in plain Unicode, which a terminal can show. This finds their scripts and derivatives. */
export function parseEquation(line: string): MathNode[] {
  const derivative = DERIVATIVE.exec(line);
  const match = derivative ?? SCRIPTED.exec(line);
  if (!match) return line ? [{ kind: 'text', text: line }] : [];
  const node: MathNode = derivative
    ? { kind: 'fraction', top: parseEquation(match[1]), bottom: parseEquation(match[2]) }
    : { kind: match[2] ? 'upper' : 'lower', base: match[1], script: (match[2] ?? match[3]).normalize('NFKC') };
  return [
    ...parseEquation(line.slice(0, match.index)),
    node,
    ...parseEquation(line.slice(match.index + match[0].length)),
  ];
}
