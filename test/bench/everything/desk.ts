import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { writeTable } from '@main/formats/write-table';
import { AppWindow } from '../../support/window';
import { TABLES } from './tables';

const PATIENCE = { timeout: 60_000, polling: 10 };
const SCREENS_READ = 3;

/** Runs in the page. A wizard opens with its settings made only through the page's store, which some chunk exports. */
const FIND_STORE = `(async () => {
  for (const { src, href } of document.querySelectorAll('script[type=module], link[rel=modulepreload]'))
    globalThis.store ??= Object.values(await import(src ?? href)).find((each) => each?.getState?.().serial !== undefined);
})()`;

/** Runs in the page. */
function isDrawn(selector: string) {
  const isInSight = (element: Element) => {
    const { top, bottom, width } = element.getBoundingClientRect();
    return width > 0 && bottom > 0 && top < innerHeight;
  };
  const charts = [...document.querySelectorAll('.chart')].filter(isInSight);
  return document.querySelector(selector) && charts.every((chart) => chart.querySelector('svg'));
}

/** A real window on a saved project, and a folder for the files that go in and out. */
export class Desk {
  private readonly made = new Map<string, Promise<unknown>>();

  private constructor(
    readonly window: AppWindow,
    private readonly folder: string,
  ) {}

  static async open(parent: string) {
    const folder = mkdtempSync(join(parent, 'desk-'));
    const desk = new Desk(await AppWindow.launch({ profile: join(folder, 'profile') }), folder);
    await desk.window.page.evaluate(FIND_STORE);
    await desk.window.willChoose(desk.project);
    await desk.ask('project.saveAs');
    return desk;
  }

  get project() {
    return this.path('bench.almanac');
  }

  path(name: string) {
    return join(this.folder, name);
  }

  once<T>(key: string, make: () => Promise<T>) {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as Promise<T>;
  }

  /** Sends a request as the page's own code does. */
  async ask(name: string, input?: object | string) {
    const { value, failure } = await this.window.page.evaluate(
      async (asked) => {
        const reply = await globalThis.almanac.request(asked.name, asked.input);
        if (reply.state) globalThis.store.setState(reply.state);
        return reply;
      },
      { name, input: typeof input === 'object' ? { jobId: 'bench', ...input } : input },
    );
    if (failure) throw new Error(JSON.stringify(failure.detail));
    return value;
  }

  async save(path: string, request: string, input: object) {
    await this.window.willChoose(path);
    await this.ask(request, input);
  }

  /** The same table as a CSV file and in the project. */
  dataset(table: keyof typeof TABLES, size: number) {
    const name = `${table}-${size}`;
    return this.once(name, async () => {
      const path = this.path(`${name}.csv`);
      await writeTable(TABLES[table](size), path);
      const { id } = await this.ask('import.commit', { sources: [path], options: {}, name });
      return { id, name, path };
    });
  }

  async openDialog(dialog: object | undefined) {
    const { page } = this.window;
    await page.evaluate((wanted) => globalThis.store.setState({ dialog: wanted }), dialog);
    await page.waitForFunction((open) => open === !!document.querySelector('[role=dialog]'), !!dialog, PATIENCE);
  }

  drawn(selector: string) {
    return this.window.page.waitForFunction(isDrawn, selector, PATIENCE);
  }

  /** Presses the dialog's button as soon as it is live, and waits for the result or the rows. */
  async submit(label: string) {
    const { page } = this.window;
    const press = (text: string) => {
      const buttons = [...document.querySelectorAll<HTMLButtonElement>('[role=dialog] button:enabled')];
      const button = buttons.find(({ textContent }) => textContent === text);
      button?.click();
      return button;
    };
    await page.waitForFunction(press, label, PATIENCE);
    await page.waitForFunction(() => !globalThis.store.getState().dialog, undefined, PATIENCE);
    await this.drawn('.output .blocks, .data-grid [row-index="0"] [aria-colindex]:not([aria-colindex="1"], :empty)');
  }

  /** Scrolls a result's first screens into sight, and then takes the project back to where it was. */
  async readAndUndo() {
    const { page } = this.window;
    const scroll = () => {
      const scroller = document.querySelector('.output-scroll');
      return scroller && scroller.scrollTop < (scroller.scrollBy(0, scroller.clientHeight), scroller.scrollTop);
    };
    for (let screen = 1; screen < SCREENS_READ && (await page.evaluate(scroll)); screen++) await this.drawn('.blocks');
    await page.evaluate(() => globalThis.store.setState({ tab: 'start' }));
    await this.ask('project.travel', 'undo');
  }

  /** The longest stalls during the work, in ms: the page's gap between frames, and the main process's event-loop delay. */
  async watch(work: () => Promise<unknown>) {
    const { app, page } = this.window;
    await app.evaluate(() =>
      (globalThis.delays = process
        .getBuiltinModule('node:perf_hooks')
        .monitorEventLoopDelay({ resolution: 5 })).enable(),
    );
    await page.evaluate(() => {
      const watch = (globalThis.frameWatch = { longest: 0, last: performance.now(), on: true });
      const onFrame = () => {
        watch.longest = Math.max(watch.longest, -watch.last + (watch.last = performance.now()));
        if (watch.on) requestAnimationFrame(onFrame);
      };
      requestAnimationFrame(onFrame);
    });
    await work();
    return {
      page: await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        return Object.assign(globalThis.frameWatch, { on: false }).longest as number;
      }),
      main: await app.evaluate(() => (globalThis.delays.disable(), globalThis.delays.max / 1e6)),
    };
  }
}
