import { closeSync, openSync, writeSync } from 'node:fs';

let state = 1;
export const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
export const fixed = () => (random() * 2000 - 1000).toFixed(4);
export const mixed = (column) => {
  if (column === 0) return new Date(Math.floor(random() * 20_000) * 86_400_000).toISOString().slice(0, 10);
  if (column <= 4) return ['north', 'south', '北京', '"east, far"'][Math.floor(random() * 4)];
  return random() < 0.05 ? 'NA' : fixed();
};

export function writeCsv(path, rows, cell, columns = 40) {
  const file = openSync(path, 'w');
  const line = (text) => `${Array.from({ length: columns }, (_, column) => text(column)).join(',')}\n`;
  writeSync(
    file,
    line((column) => `x${column + 1}`),
  );
  for (let row = 0; row < rows; row += 1000) writeSync(file, Array.from({ length: 1000 }, () => line(cell)).join(''));
  closeSync(file);
}
