import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { JobControl } from '@main/jobs/job-runner';
import { message } from '@shared/locales/text';
import type { PrintJob, PrinterPage, Print } from '@shared/report/printer';
import { BrowserWindow } from 'electron';
import { loadPage } from './browser-window';

/** Draws and prints in a window that is never shown, so that the user's stays free. */
export async function printer(order: PrintJob, control?: JobControl): Promise<Print[]> {
  // Off-screen, because that alone works without a display.
  const window = new BrowserWindow({
    show: false,
    webPreferences: { offscreen: true, sandbox: true, spellcheck: false },
  });
  const { webContents } = window;
  const lost = new Promise<never>((_, reject) =>
    webContents.once('render-process-gone', (_event, { reason }) => reject(new Error(reason))),
  );
  const call = <Name extends keyof PrinterPage>(name: Name, ...args: Parameters<PrinterPage[Name]>): Promise<Print> =>
    Promise.race([
      lost,
      webContents.executeJavaScript(
        // Only a plain Error keeps its message on the way out of the page, and the browser throws other kinds.
        `printer.${name}(...JSON.parse(${JSON.stringify(JSON.stringify(args))}))
          .catch((error) => { throw new Error(error?.message ?? String(error)); })`,
      ) as Promise<Print>,
    ]);
  const print = async (): Promise<string> =>
    (await Promise.race([lost, webContents.printToPDF({ preferCSSPageSize: true, printBackground: true })])).toString(
      'base64',
    );
  try {
    await loadPage(window, 'printer.html');
    if ('report' in order) {
      await call('report', order.report);
      control?.signal.throwIfAborted();
      return [{ pdf: await print() }];
    }
    const { figures, formats, dpi, language } = order;
    const prints: Print[] = [];
    for (const figure of figures) {
      control?.onProgress({
        stage: { label: message('figure.drawing'), fraction: prints.length / figures.length },
        epochs: [],
      });
      const drawn = await call('figure', figure, formats, dpi, language);
      control?.signal.throwIfAborted();
      prints.push(formats.includes('pdf') ? { ...drawn, pdf: await print() } : drawn);
    }
    return prints;
  } finally {
    window.destroy();
  }
}

/** Serves the command line, which has no browser of its own. */
export async function printInFolder(folder: string): Promise<void> {
  const order = JSON.parse(await readFile(join(folder, 'order.json'), 'utf8')) as PrintJob;
  await writeFile(join(folder, 'prints.json'), JSON.stringify(await printer(order)));
}
