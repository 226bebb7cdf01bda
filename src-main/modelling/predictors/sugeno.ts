import { inParts } from '@main/core/algebra/rows';
import { sugenoOutputs } from '@main/core/fuzzy/sugeno';
import { message } from '@shared/locales/text';
import { MOST_RULES } from '@shared/procedures/learners/anfis/declaration';
import { z } from '@shared/validation';
import { answersInKind, countOf, defineKind, hasShape, sharpened, sharpness, table, width } from './kind';
import { ROWS_AT_ONCE } from './radial';

const schema = z.object({
  kind: z.literal('sugeno'),
  sets: z.array(z.array(z.object({ centre: z.number(), width }))),
  rules: z
    .array(z.array(z.int().min(0)))
    .min(1)
    .max(MOST_RULES),
  consequents: z.array(table),
  sharpness,
});

export const sugeno = defineKind(schema, {
  predict: (system, x) =>
    sharpened(
      inParts(x, ROWS_AT_ONCE, (part) => sugenoOutputs(system, part)),
      system,
    ),
  fits: (system, shape) =>
    answersInKind(system, shape) &&
    system.sets.length === shape.inputs &&
    hasShape(system.rules, system.consequents.length, shape.inputs) &&
    system.rules.every((rule) => rule.every((set, input) => set < system.sets[input].length)) &&
    system.consequents.every((own) => hasShape(own, shape.outputs, shape.inputs + 1)),
  describe: ({ rules }) => message('model.sugeno', { count: rules.length }),
  size: ({ sets, consequents }) => 2 * countOf(sets) + countOf(consequents.flat()),
});
