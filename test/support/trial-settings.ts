// Shorthand for each procedure's trials.ts, in the columns of the ordinary table.
export const Y = { target: ['y'] };
export const KIND = { target: ['kind'] };
export const X1 = { variables: ['x1'] };
export const methods = (base: object, ...names: string[]) => names.map((method) => ({ ...base, method }));
