import { importOptionsSchema, sourceSchema } from '../import/options';
import { message, type Message } from '../locales/text';
import { declarations } from '../procedures/registry';
import { z } from '../validation';
import { editStepSchemas, nameSchema as name } from './edit-steps';

export const RECIPE_FORMAT = 1;
export const RECIPE_EXTENSIONS = ['yaml', 'yml'];

export const stepSchema = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.literal('import'),
    /** Several are stacked. */
    files: z.array(sourceSchema).min(1),
    options: importOptionsSchema.strict().optional(),
    /** The sheet's length when the last data row was chosen. In a longer edition that row moves down with the end. */
    sheetRows: z.int().optional(),
    as: name,
  }),
  z.strictObject({ do: z.literal('newDataset'), as: name }),
  z.strictObject({ do: z.literal('openModel'), file: z.string(), model: name }),
  z.strictObject({
    do: z.literal('run'),
    procedure: z.string(),
    data: name.optional(),
    options: z.record(z.string(), z.unknown()).optional(),
    /** The name of the dataset that it makes, if it makes one. */
    as: name.optional(),
    model: z.union([name, z.literal(false)]).optional(),
    /** Keeps its new columns: under free names, or in place of the columns listed. */
    saveColumns: z.union([z.boolean(), z.array(name)]).optional(),
    /** The result's title, or false for a step that is needed only for what it does to the data. */
    result: z.union([name, z.literal(false)]).optional(),
  }),
  z.strictObject({ do: z.literal('applyModel'), model: name, data: name }),
  ...editStepSchemas,
]);

export type Step = z.infer<typeof stepSchema>;
export type StepOf<Kind extends Step['do']> = Extract<Step, { do: Kind }>;

export const recipeSchema = z.strictObject({ recipe: z.literal(RECIPE_FORMAT), steps: z.array(stepSchema) });

export function stepTitle(step: Step): Message {
  const declaration = step.do === 'run' ? declarations.find(({ id }) => id === step.procedure) : undefined;
  return message(declaration?.title ?? `recipe.step.${step.do}`);
}
