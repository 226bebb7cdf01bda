import UTIF from 'utif2';

/** Room for the directory before the pixels. */
const PIXELS_START = 512;

/** RGB with no alpha channel, which journals refuse, and compressed without loss. */
export async function tiffOf(canvas: HTMLCanvasElement, dpi: number): Promise<Uint8Array> {
  const { width, height, data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  const rgb = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; to < rgb.length; from += 4, to += 3) {
    rgb[to] = data[from];
    rgb[to + 1] = data[from + 1];
    rgb[to + 2] = data[from + 2];
  }
  const strip = await new Response(new Blob([rgb]).stream().pipeThrough(new CompressionStream('deflate'))).bytes();
  const tags = {
    t256: [width],
    t257: [height],
    t258: [8, 8, 8], // Bits per sample
    t259: [8], // Deflate
    t262: [2], // RGB
    t273: [PIXELS_START],
    t277: [3], // Samples per pixel
    t278: [height], // Rows per strip
    t279: [strip.length],
    t282: [[dpi, 1]],
    t283: [[dpi, 1]],
    t296: [2], // Resolution is per inch
  };
  const file = new Uint8Array(PIXELS_START + strip.length);
  file.set(new Uint8Array(UTIF.encode([tags as never])));
  file.set(strip, PIXELS_START);
  return file;
}
