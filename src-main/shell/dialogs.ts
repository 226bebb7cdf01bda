import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import type { MessageKey } from '@shared/locales/catalogue';
import { message, type Text } from '@shared/locales/text';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { Settings } from './settings';

export interface FileType {
  label: MessageKey;
  extensions: readonly string[];
}

/** One window's native dialogs, in the current language. They start in the folder last used, which Electron 43 and later leave to the app. */
export class Dialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly settings: Settings,
  ) {}

  async chooseFiles(types: FileType[], several = false): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.folder,
      filters: this.filters(types),
      properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
    });
    if (filePaths.length > 0) this.rememberFolderOf(filePaths[0]);
    return filePaths;
  }

  async chooseFolder(): Promise<string[]> {
    const options = { defaultPath: this.folder, properties: ['openDirectory' as const] };
    const { filePaths } = await dialog.showOpenDialog(this.window, options);
    if (filePaths.length > 0) this.rememberFolderOf(filePaths[0]);
    return filePaths;
  }

  /** The path always ends in one of the types' extensions. */
  async chooseTarget(name: string, types: FileType[]): Promise<string | undefined> {
    const extensions = types.flatMap((type) => type.extensions);
    const safeName = name
      .replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, 80);
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.folder, `${safeName}.${extensions[0]}`),
      filters: this.filters(types),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled || !filePath) return undefined;
    this.rememberFolderOf(filePath);
    if (extensions.includes(extname(filePath).slice(1).toLowerCase())) return filePath;
    // The system asked about the name as typed, not about the one with its extension.
    const path = `${filePath}.${extensions[0]}`;
    return !existsSync(path) || (await this.ask(message('dialog.replace', { path }), ['button.replace']))
      ? path
      : undefined;
  }

  /** Offers the choices and Cancel, for which it resolves to undefined. */
  async ask<Choice extends MessageKey>(
    question: Text,
    choices: Choice[],
    details: string[] = [],
  ): Promise<Choice | undefined> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'question',
      title: 'Almanac',
      message: this.settings.say(question),
      // One to a line, whatever a stranger has put in them.
      detail: details.map((line) => line.replace(/\p{C}+/gu, ' ')).join('\n'),
      buttons: [...choices, 'button.cancel' as const].map((key) => this.settings.say(message(key))),
      cancelId: choices.length,
      noLink: true,
    });
    return choices.at(response);
  }

  async tell(type: 'info' | 'error', text: Text, detail: Text = ''): Promise<void> {
    await dialog.showMessageBox(this.window, {
      type,
      title: 'Almanac',
      message: this.settings.say(text),
      detail: this.settings.say(detail),
      buttons: [this.settings.say(message('button.ok'))],
    });
  }

  private get folder(): string {
    const { folder } = this.settings.values;
    return folder && existsSync(folder) ? folder : app.getPath('documents');
  }

  private rememberFolderOf(path: string): void {
    if (dirname(path) !== this.settings.values.folder) this.settings.change({ folder: dirname(path) });
  }

  private filters(types: FileType[]): FileFilter[] {
    return types.map(({ label, extensions }) => ({
      name: this.settings.say(message(label)),
      extensions: [...extensions],
    }));
  }
}
