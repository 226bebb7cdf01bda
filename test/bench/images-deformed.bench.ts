// C3K5 with and without each deformable part, on MNIST digits turned by up to 90° and shifted by up to 4 pixels.
import { join } from 'node:path';
import { between, createRandom } from '@main/core/random';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { DEFORMABLE_PARTS } from '@shared/pictures/layers';
import { pictureCell, pictureInCell } from '@shared/pictures/picture';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { tableFrom } from '../support/modelling';
import { mnistFolder } from './mnist';
import { report } from './report';

const [TRAIN, TEST, SIDE] = [6000, 4000, 32];
const random = createRandom(1);

function deformed(cell: string) {
  const { pixels } = pictureInCell(cell);
  const angle = between(random, -Math.PI / 2, Math.PI / 2);
  const [left, top] = [0, 1].map(() => (SIDE - 1) / 2 + between(random, -4, 4));
  const levelAt = (x: number, y: number) => (x >= 0 && x < 28 ? (pixels[y * 28 + x] ?? 0) : 0);
  const turned = new Uint8Array(SIDE * SIDE).map((_, at) => {
    const [dx, dy] = [(at % SIDE) - left, Math.floor(at / SIDE) - top];
    const [u, v] = [
      13.5 + dx * Math.cos(angle) - dy * Math.sin(angle),
      13.5 + dx * Math.sin(angle) + dy * Math.cos(angle),
    ];
    const [x, y] = [Math.floor(u), Math.floor(v)];
    const along = (row: number) => levelAt(x, row) * (x + 1 - u) + levelAt(x + 1, row) * (u - x);
    return along(y) * (y + 1 - v) + along(y + 1) * (v - y);
  });
  return pictureCell({ width: SIDE, height: SIDE, channels: 1, pixels: turned });
}

const [classes, pictures] = (await tableFrom(join(mnistFolder(), 't10k-images-idx3-ubyte'))).columns;
const table = tableOf([
  classes,
  textColumn('picture', pictures.values.map(deformed)),
  numberColumn(
    'subset',
    Array.from({ length: TRAIN + TEST }, (_, row) => (row < TRAIN ? 1 : -1)),
  ),
]);

let best = 0;
for (const deformable of [[], ...DEFORMABLE_PARTS.map((part) => [part]), [...DEFORMABLE_PARTS]]) {
  const options = { preset: 'c3k5', deformable, epochs: 10, partition: ['subset'], resume: false };
  const before = process.cpuUsage();
  const accuracy =
    100 * (await runProcedure({ procedure: 'cnn', table, options }, silentContext)).result.measures.testAccuracy;
  const name = `${['C3K5', ...deformable].join(' + ')} (${(process.cpuUsage(before).user / 1e6).toFixed(0)} s)`;
  report(name, accuracy, '%', deformable.length > 1 ? { atLeast: best } : undefined);
  best = Math.max(best, accuracy);
}
