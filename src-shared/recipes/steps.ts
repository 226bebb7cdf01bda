import { MOST_PANELS } from '../charts/stored-chart';
import { chartStyleSchema } from '../charts/style';
import { importOptionsSchema, nameMatchSchema, sourceSchema } from '../import/options';
import { message, type Message } from '../locales/text';
import { messageSchema } from '../locales/text-schema';
import { declarations } from '../procedures/registry';
import { presentationSchema, reportSettingsSchema } from '../report/presentation';
import { z } from '../validation';
import { editStepSchemas, nameSchema as name } from './edit-steps';

export const RECIPE_FORMAT = 2;
export const RECIPE_EXTENSIONS = ['yaml', 'yml'];

/** What later steps call a result or chart by. */
const id = name.optional();
const figure = { id, name: z.union([name, messageSchema]).optional(), style: chartStyleSchema.strict().optional() };

export const stepSchema = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.literal('import'),
    /** Several are stacked. */
    files: z.array(sourceSchema).min(1),
    options: importOptionsSchema.strict().optional(),
    /** The sheet's length when the last data row was chosen. In a longer edition that row moves down with the end. */
    sheetRows: z.int().optional(),
    /** The sheets that were there, and were left out of a stack. */
    otherSheets: z.array(name).optional(),
    /** The units that columns came in, by name. An edition in another scale is converted to them. */
    units: z.record(z.string(), z.string()).optional(),
    /** Their typical powers of ten, which tell the columns that a table's new unit does not reach. */
    magnitudes: z.record(z.string(), z.number().nullable()).optional(),
    /** Names that later steps give to their own columns. A column of the file by such a name is numbered. */
    reserved: z.array(z.string()).optional(),
    as: name,
  }),
  z.strictObject({ do: z.literal('newDataset'), as: name }),
  z.strictObject({ do: z.literal('openModel'), file: z.string(), model: name }),
  z.strictObject({
    do: z.literal('run'),
    id,
    procedure: z.string(),
    data: name.optional(),
    options: z.record(z.string(), z.unknown()).optional(),
    /** The name of the dataset that it makes, if it makes one. */
    as: name.optional(),
    model: z.union([name, z.literal(false)]).optional(),
    /** Keeps its new columns: under free names, or in place of the columns listed, of which '' is not kept. */
    saveColumns: z.union([z.boolean(), z.array(name)]).optional(),
    /** The result's title, or false for a step that is needed only for what it does to the data. */
    result: z.union([name, z.literal(false)]).optional(),
    presentation: presentationSchema.strict().optional(),
  }),
  z.strictObject({
    do: z.literal('applyModel'),
    model: name,
    data: name,
    /** The columns that stand for inputs of other names. */
    matches: z.array(nameMatchSchema).optional(),
    saveColumns: z.array(name).optional(),
  }),
  ...editStepSchemas,
  z.strictObject({ do: z.literal('chart'), data: name, spec: z.record(z.string(), z.unknown()), ...figure }),
  z.strictObject({
    do: z.literal('panels'),
    /** Each is a chart step, or one block of a run's result. */
    panels: z
      .array(z.strictObject({ of: name, block: z.string().optional() }))
      .min(1)
      .max(MOST_PANELS),
    columns: z.int().min(1).max(4),
    ...figure,
  }),
  z.strictObject({
    ...reportSettingsSchema.shape,
    do: z.literal('report'),
    order: z.array(name).optional(),
    hidden: z.array(name).optional(),
  }),
]);

export type Step = z.infer<typeof stepSchema>;
export type StepOf<Kind extends Step['do']> = Extract<Step, { do: Kind }>;

export type LayoutStep = StepOf<'chart' | 'panels' | 'report'>;

/** These only say how things are shown, so a project keeps them as items and not in its journal. */
export const isLayout = (step: Step): step is LayoutStep =>
  step.do === 'chart' || step.do === 'panels' || step.do === 'report';

/** Format 2 only added fields to format 1. */
export const recipeSchema = z.strictObject({ recipe: z.int().min(1).max(RECIPE_FORMAT), steps: z.array(stepSchema) });

export function stepTitle(step: Step): Message {
  const declaration = step.do === 'run' ? declarations.find(({ id }) => id === step.procedure) : undefined;
  return message(declaration?.title ?? `recipe.step.${step.do}`);
}
