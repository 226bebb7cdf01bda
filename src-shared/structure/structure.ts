import { z } from '../validation';

export const MOST_KEYS = 4;
const names = z.array(z.string()).max(MOST_KEYS);

/** What a row is, by the names of columns. Every lag, fold and standard error reads this one answer. */
export const structureSchema = z.object({
  /** Whose row it is, where each has several: a region, firm or patient. */
  unit: names,
  /** One column, or a year with its finer parts. */
  time: names,
  /** How many cases each row stands for. */
  weight: z.string().optional(),
  /** The length of a period when the time was set, so that deleting every other year leaves gaps and not longer periods. */
  spacing: z.number().positive().optional(),
  /** The user or the file said so, and nothing that is found later replaces it. */
  chosen: z.boolean().optional(),
});

export type Structure = z.infer<typeof structureSchema>;

export const NO_STRUCTURE: Structure = { unit: [], time: [] };

export const STRUCTURE_PARTS = ['unit', 'time', 'weight'] as const;

/** An empty list says that there is none. A part that is left out is found from the data. */
export const structureChoiceSchema = z.object({
  unit: names.optional(),
  time: names.optional(),
  weight: names.max(1).optional(),
});

export type StructureChoice = z.infer<typeof structureChoiceSchema>;

export function choiceOf({ unit, time, weight }: Structure): Required<StructureChoice> {
  return { unit, time, weight: weight === undefined ? [] : [weight] };
}

export function structureColumns(structure: Structure = NO_STRUCTURE): string[] {
  return Object.values(choiceOf(structure)).flat();
}

/** A part that has lost one of its columns is gone: a month without its year tells no time. */
export function withinColumns(structure: Structure, has: (name: string) => boolean): Structure {
  const { unit, time, weight, spacing } = structure;
  if (structureColumns(structure).every(has)) return structure;
  return {
    unit: unit.every(has) ? unit : [],
    time: time.every(has) ? time : [],
    weight: weight !== undefined && has(weight) ? weight : undefined,
    spacing: time.every(has) ? spacing : undefined,
  };
}

export function renamedIn(structure: Structure, from: string, to: string): Structure {
  const follow = (name: string): string => (name === from ? to : name);
  const { unit, time, weight } = structure;
  return { ...structure, unit: unit.map(follow), time: time.map(follow), weight: weight && follow(weight) };
}
