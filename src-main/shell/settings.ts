import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preferencesSchema } from '@shared/ipc/project-requests';
import { languageOfLocale, type Language, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { z } from '@shared/validation';
import { app, nativeTheme } from 'electron';

const MOST_RECENT = 10;

const settingsSchema = preferencesSchema.extend({
  version: z.literal(1),
  recent: z.array(z.string()),
  /** Where the file dialogs start. */
  folder: z.string().optional(),
});
type Values = z.infer<typeof settingsSchema>;

const DEFAULTS: Values = { version: 1, language: 'system', theme: 'system', recent: [] };

/** The choices that outlast a project, kept in the user's profile. */
export class Settings {
  private readonly path = join(app.getPath('userData'), 'settings.json');
  values = this.read();

  constructor(private readonly onChange: () => void) {
    nativeTheme.themeSource = this.values.theme;
    nativeTheme.on('updated', onChange);
  }

  get language(): Language {
    const { language } = this.values;
    return language === 'system' ? languageOfLocale(app.getPreferredSystemLanguages()[0] ?? app.getLocale()) : language;
  }

  /** For native menus and dialogs. */
  say(text: Text): string {
    return translate(text, this.language);
  }

  change(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    nativeTheme.themeSource = this.values.theme;
    this.onChange();
    try {
      writeFileSync(`${this.path}.tmp`, JSON.stringify(this.values, null, 2));
      renameSync(`${this.path}.tmp`, this.path);
    } catch {
      // A full profile disk must not stop a project on another disk from opening.
    }
  }

  forget(path: string): void {
    this.change({ recent: this.values.recent.filter((other) => other !== path) });
  }

  remember(path: string): void {
    this.change({ recent: [path, ...this.values.recent.filter((other) => other !== path)].slice(0, MOST_RECENT) });
    app.addRecentDocument(path);
  }

  private read(): Values {
    try {
      return settingsSchema.parse(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      return DEFAULTS;
    }
  }
}
