/** A BMP's two letters could begin a table, so its reserved zeros count too. IDX is its kind with three dimensions of bytes. */
const SIGNATURES = [
  ['png', /^89504e47/],
  ['jpeg', /^ffd8ff/],
  ['tiff', /^(49492a00|4d4d002a)/],
  ['bmp', /^424d.{8}0{8}/],
  ['idx', /^00000803/],
] as const;

export function pictureFormatOf(bytes: Buffer): (typeof SIGNATURES)[number][0] | undefined {
  const start = bytes.toString('hex', 0, 10);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
