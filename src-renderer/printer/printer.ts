import { figureSize, figureTitle } from '@shared/charts/figure';
import { figuresOf } from '@shared/report/document';
import { reportMarkup } from '@shared/report/html';
import { fittedToPage } from '@shared/report/page';
import type { PrinterPage, Print } from '@shared/report/printer';
import { changeDpiDataUrl } from 'changedpi';
import { drawFigure, rasterOf } from '../charts/pictures';
import { tiffOf } from './tiff';

const paper = document.getElementById('paper') as HTMLElement;
const base64Of = (text: string): string => new TextEncoder().encode(text).toBase64();

async function lay(title: string, markup: string): Promise<void> {
  document.title = title;
  paper.innerHTML = markup;
  await Promise.all([...paper.querySelectorAll('img')].map((image) => image.decode()));
}

const printer: PrinterPage = {
  async figure(figure, formats, dpi, language) {
    const { svg } = await drawFigure(figure, language);
    const print: Print = formats.includes('svg') ? { svg: base64Of(svg) } : {};
    if (formats.includes('png'))
      print.png = changeDpiDataUrl((await rasterOf(svg, figure, dpi)).toDataURL(), dpi).split(',')[1];
    if (formats.includes('tiff')) print.tiff = (await tiffOf(await rasterOf(svg, figure, dpi), dpi)).toBase64();
    if (formats.includes('pdf')) {
      const { width, height } = figureSize(figure);
      const style = `@page { size: ${width}mm ${height}mm; margin: 0 } img { position: fixed; width: 100%; height: 100% }`;
      await lay(
        figureTitle(figure, language),
        `<style>${style}</style><img src="data:image/svg+xml;base64,${base64Of(svg)}">`,
      );
    }
    return print;
  },

  async report(report) {
    const svgs: string[] = [];
    for (const { figure } of figuresOf(report))
      svgs.push(base64Of((await drawFigure(fittedToPage(figure), report.language)).svg));
    await lay(report.title, reportMarkup(report, svgs));
  },
};

Object.assign(window, { printer });
