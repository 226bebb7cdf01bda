import type { Picture } from '@shared/pictures/picture';

/** A PNG data address, with each pixel a sharp square of about `side` divided by the picture's width. */
export function pictureUrl({ width, height, channels, pixels }: Picture, side = 128): string {
  const zoom = Math.ceil(side / Math.max(width, height));
  const image = new ImageData(width * zoom, height * zoom);
  for (let at = 0; at < image.width * image.height; at++) {
    const from = Math.floor(at / image.width / zoom) * width + Math.floor((at % image.width) / zoom);
    for (let plane = 0; plane < 3; plane++)
      image.data[4 * at + plane] = pixels[(plane % channels) * width * height + from];
    image.data[4 * at + 3] = 255;
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  return canvas.toDataURL();
}
