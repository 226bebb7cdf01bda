export const figureText = (value: number, digits: number): string =>
  String(Number(value.toPrecision(digits))).replace('-', '−');

/** A term after the first, such as "− 2.5". */
export const termText = (value: number, digits: number): string =>
  `${value < 0 ? '−' : '+'} ${figureText(Math.abs(value), digits)}`;
