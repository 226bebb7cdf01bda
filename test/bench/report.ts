export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median time of several runs, in milliseconds. */
export async function timeOf(work: () => unknown, runs = 5) {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return median(times);
}

type Target = { atMost: number } | { atLeast: number };

/** Prints one measured figure, beside its target if it has one. */
export function report(name: string, value: number, unit: string, target?: Target) {
  const figure = `${name.padEnd(60)} ${String(Number(value.toPrecision(4))).padStart(9)} ${unit.padEnd(8)}`;
  if (!target) return console.log(figure.trimEnd());
  const met = 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
  const limit = 'atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  console.log(`${figure} ${met ? 'met' : 'MISSED'}: ${limit}`);
}
