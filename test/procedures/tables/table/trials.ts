export const trials = [
  { rows: ['kind'], columns: ['site'], values: ['y', 'x1'] },
  { rows: ['kind', 'site'], values: ['gaps'], show: ['value', 'share', 'rank'] },
  { values: ['site', 'y'] },
];
