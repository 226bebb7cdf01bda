import type { ChildProcess } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { root } from './cli';

interface LaunchOptions {
  /** The folder for settings and untitled projects. */
  profile: string;
  /** The system's language. */
  language?: 'en' | 'zh';
  files?: string[];
  /** A packaged app's executable; by default the build in out/ is run. */
  packaged?: string;
  /** A program that stands in for Electron, such as a tracer around it. */
  executable?: string;
}

/** The real app in a 1280 x 720 window. Only the system's native dialogs are answered by script. */
export class AppWindow {
  /** Uncaught errors and console errors of the page. */
  readonly errors: string[] = [];

  private readonly child: ChildProcess;

  private constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
  ) {
    this.child = app.process();
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (entry) => entry.type() === 'error' && this.errors.push(entry.text()));
  }

  static async launch({ profile, language = 'en', files = [], packaged, executable }: LaunchOptions) {
    const locale = language === 'zh' ? 'zh_CN' : 'en_US';
    const libraries = packaged && process.env.ALMANAC_ELECTRON_LIBRARIES;
    const app = await _electron.launch({
      executablePath: packaged ?? executable ?? process.env.ALMANAC_ELECTRON,
      args: [
        ...(packaged ? [] : [root]),
        `--user-data-dir=${profile}`,
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ...files,
      ],
      env: {
        ...process.env,
        LANGUAGE: locale,
        LANG: `${locale}.UTF-8`,
        ...(libraries && { LD_LIBRARY_PATH: libraries }),
      },
      colorScheme: null,
    });
    const window = await AppWindow.showing(app, await app.firstWindow());
    // Only Linux takes its language from the environment.
    if (process.platform !== 'linux') await window.menu(`language:${language}`);
    return window;
  }

  private static async showing(app: ElectronApplication, page: Page) {
    const window = new AppWindow(app, page);
    await app.evaluate(({ BrowserWindow, dialog }) => {
      for (const browser of BrowserWindow.getAllWindows()) browser.setSize(1280, 720);
      const script = (globalThis.dialogScript = { files: [], buttons: [], messages: [] });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: script.files.shift() ?? [] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: script.files.shift()?.[0] ?? '' });
      dialog.showMessageBox = async (_parent, options) => {
        script.messages.push(options.message);
        return { response: script.buttons.shift() ?? options.cancelId ?? 0, checkboxChecked: false };
      };
    });
    await page.locator('.status-bar').waitFor();
    return window;
  }

  /** Opens a new project in a window of the same app, and discards this one. */
  async replace() {
    const { app, page } = this;
    // The debugger now and then loses its answer to the garbage collector.
    const old = await app.browserWindow(page).catch(() => app.browserWindow(page));
    const [fresh] = await Promise.all([app.waitForEvent('window'), this.menu('newProject')]);
    await app.evaluate(({ dialog }) => {
      // The button before Cancel is the one that keeps nothing.
      dialog.showMessageBox = async (_parent, { cancelId }) => ({ response: cancelId - 1, checkboxChecked: false });
    });
    await Promise.all([page.waitForEvent('close'), old.evaluate((browser) => browser.close())]);
    return AppWindow.showing(app, fresh);
  }

  /** What the next Open or Save dialog answers. */
  willChoose(...paths: string[]) {
    return this.app.evaluate((_, chosen) => globalThis.dialogScript.files.push(chosen), paths);
  }

  /** Which button the next message box gets. */
  willPress(button: number) {
    return this.app.evaluate((_, index) => globalThis.dialogScript.buttons.push(index), button);
  }

  nativeMessages(): Promise<string[]> {
    return this.app.evaluate(() => globalThis.dialogScript.messages);
  }

  /** Clicks an entry of the native menu bar by its id, such as `importData`, `run:network` or `theme:dark`. */
  async menu(id: string) {
    await this.app.evaluate(async ({ Menu }, wanted) => {
      const entry = () => Menu.getApplicationMenu()?.getMenuItemById(wanted);
      for (let tries = 0; !entry()?.enabled && tries < 200; tries++)
        await new Promise((resolve) => setTimeout(resolve, 50));
      if (!entry()?.enabled) throw new Error(`The menu has no enabled entry ${wanted}`);
      entry().click();
    }, id);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  /** Presses the open dialog's main button and waits for the dialog to go. */
  async confirm(name: string | RegExp, timeout = 90_000) {
    await this.dialog.getByRole('button', { name, exact: true }).click();
    await this.dialog.waitFor({ state: 'detached', timeout }).catch(async () => {
      throw new Error(`The dialog stayed open: ${await this.dialog.innerText()}`);
    });
  }

  async importFile(path: string) {
    const before = await this.page.locator('.entry').count();
    await this.willChoose(path);
    await this.menu('importData');
    await this.confirm(/^(Import|导入)$/);
    await this.page.locator('.entry').nth(before).waitFor({ timeout: 90_000 });
    await this.cell(0, 0).waitFor();
  }

  /** A cell of Data View; column -1 is the row number. */
  cell(row: number, column: number) {
    return this.page.locator(`.data-grid [row-index="${row}"] [aria-colindex="${column + 2}"]`);
  }

  /** The names in the project list. */
  items() {
    return this.page.locator('.entry-name').allInnerTexts();
  }

  async screenshot(name: string) {
    mkdirSync(join(root, 'test-results'), { recursive: true });
    await this.page.screenshot({ path: join(root, 'test-results', `${name}.png`) });
  }

  /** Ends the process as a power cut would. */
  async kill() {
    const { child } = this;
    if (child.exitCode !== null || child.signalCode !== null) return;
    const exited = new Promise((resolve) => child.once('exit', resolve));
    // On Windows, Playwright's child is a shell and the app is under it.
    process.kill(await this.app.evaluate(() => process.pid).catch(() => child.pid), 'SIGKILL');
    await exited;
  }
}
