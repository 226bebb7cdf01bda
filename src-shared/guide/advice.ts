import type { MessageKey } from '../locales/catalogue';
import { message, type Message, type MessageValues } from '../locales/text';
import type { RawOptions } from '../procedures/declaration';
import type { GoalName } from './goal-names';
import type { Profile } from './profile';

/** A procedure that suits the goal and the data, with its roles filled in. */
export interface Advice {
  procedure: string;
  options: RawOptions;
  why: Message;
  /** It changes the data, or needs something that only the user knows, so it is never run unseen. */
  needsReview?: boolean;
}

/** Where one procedure's advice stands among that for a goal: 1 comes first. */
export type Ranked = Advice & { rank: number };

/** When a procedure suits each goal. `chosen` is the variable that the goal is about. */
export type GuideEntry = Partial<Record<GoalName, (data: Profile, chosen: string | undefined) => Ranked[]>>;

export function advice(procedure: string, options: RawOptions, why: MessageKey, values?: MessageValues): Advice {
  return { procedure, options, why: message(why, values) };
}

export const ranked = (rank: number, given: Advice[]): Ranked[] => given.map((own) => ({ ...own, rank }));
export const forReview = (given: Advice): Advice => ({ ...given, needsReview: true });
export const onlyIf = (applies: unknown, ...given: Advice[]): Advice[] => (applies ? given : []);
export const listOf = (name: string | undefined): string[] => (name === undefined ? [] : [name]);

export function without(names: string[], ...unwanted: (string | undefined)[]): string[] {
  return names.filter((name) => !unwanted.includes(name));
}

/** Measures that are not a panel's code for its regions. */
export function measuresOf({ measure, series }: Profile): string[] {
  return without(measure, series);
}

/** What a row, or a panel's series, is called. */
export const namerOf = ({ series, name }: Profile): string | undefined => series ?? name.at(0);
export const oneTime = ({ time }: Profile): string[] => (time.length === 1 ? time : []);
export const hasYearColumns = ({ yearColumns, time }: Profile): boolean => yearColumns.length >= 3 && time.length === 0;
export const canForecast = ({ periods }: Profile, chosen: string | undefined): chosen is string =>
  chosen !== undefined && periods >= 3;
export const MOST_TABULATED = 20;
export const hasMedia = ({ picture, strokes }: Profile): boolean => picture.length + strokes.length > 0;
