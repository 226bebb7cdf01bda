/** One minus the best normalised cross-correlation of two pictures of one size, over shifts of up to an eighth of it. */
export function templateDistance(picture: number[], template: number[], width: number): number {
  const height = picture.length / width;
  const [reachX, reachY] = [width >> 3, height >> 3];
  let best = -1;
  for (let dy = -reachY; dy <= reachY; dy++) {
    for (let dx = -reachX; dx <= reachX; dx++) {
      let [n, a, b, aa, bb, ab] = [0, 0, 0, 0, 0, 0];
      for (let y = Math.max(0, -dy); y < Math.min(height, height - dy); y++) {
        for (let x = Math.max(0, -dx); x < Math.min(width, width - dx); x++) {
          const own = picture[(y + dy) * width + x + dx];
          const other = template[y * width + x];
          n++;
          a += own;
          b += other;
          aa += own * own;
          bb += other * other;
          ab += own * other;
        }
      }
      best = Math.max(best, (n * ab - a * b) / Math.sqrt(Math.max(1, (n * aa - a * a) * (n * bb - b * b))));
    }
  }
  return 1 - best;
}
