import { LANGUAGES, type Language, type Text } from '../locales/text';
import type { Item, Marks } from '../project/items';
import { z } from '../validation';
import { answers } from './request';

export const preferencesSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  theme: z.enum(['system', 'light', 'dark']),
});
export type Preferences = z.infer<typeof preferencesSchema>;

/** All that a window shows outside its tabs. It is sent again whenever any of it changes. */
export interface WindowState extends Marks {
  /** Counts up, because answers and events travel separately and can overtake each other. */
  serial: number;
  /** Null for an untitled project. */
  file: { path: string; name: string } | null;
  /** An untitled project that was left behind by a crash. */
  recovered: boolean;
  items: Item[];
  undo?: Text;
  redo?: Text;
  recent: { path: string; name: string }[];
  language: Language;
  dark: boolean;
}

export const projectRequests = {
  'window.state': answers<WindowState>()(z.undefined()),
  'window.close': answers()(z.undefined()),
  /** False if some of it was refused. */
  'window.typingDone': answers()(z.boolean()),
  'app.licences': answers()(z.undefined()),
  /** Lines about the program and the computer, and nothing about the user. */
  'app.details': answers<string[]>()(z.undefined()),
  'app.about': answers()(z.undefined()),
  'app.prefer': answers()(preferencesSchema.partial()),
  'project.new': answers()(z.undefined()),
  /** Asks for the file if no path is given. */
  'project.open': answers()(z.object({ path: z.string().optional() })),
  /** Whether its file has been moved, deleted or replaced. */
  'project.isDetached': answers<boolean>()(z.undefined()),
  /** Resolves to false if the user backs out. */
  'project.saveAs': answers<boolean>()(z.undefined()),
  /** Resolves to the ids of the items that changed. */
  'project.travel': answers<number[]>()(z.enum(['undo', 'redo'])),
  /** These resolve to the path of the clean copy, if one was saved. */
  'project.saveCleanCopy': answers<string | undefined>()(z.undefined()),
  'project.clearHistory': answers<string | undefined>()(z.undefined()),
  'item.rename': answers()(z.object({ id: z.int(), name: z.string() })),
  'item.delete': answers()(z.object({ id: z.int() })),
};
