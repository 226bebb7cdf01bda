import { pickColumns, rowOf, zeros, type Matrix } from '@main/core/algebra/matrix';
import { normaliseRows } from '@main/core/algebra/rows';
import { sugenoIntegral, sugenoLambda } from '@main/core/fuzzy/integral';
import { indexOfGreatest } from '@shared/arrays/numbers';
import { message } from '@shared/locales/text';
import { FUSIONS } from '@shared/procedures/learners/bagging/declaration';
import { z } from '@shared/validation';
import { MODEL_LIMITS, positive } from '../model-limits';
import { defineKind, someFeatures, sumsToOne } from './kind';
import { simpleKindOf, simpleSchemas } from './simple';

/** The mean probability settles a tied vote, and keeps every class possible. */
export const TIE_BREAK = 1e-3;

const memberSchema = z.object({
  share: positive,
  predictor: z.discriminatedUnion('kind', simpleSchemas),
  /** The features that it takes, if not all. */
  columns: someFeatures.optional(),
  /** For the fuzzy integral: its density for each class. */
  densities: z.array(z.number().min(0).max(1)).optional(),
});
const schema = z.object({
  kind: z.literal('ensemble'),
  fusion: z.enum(FUSIONS),
  members: z.array(memberSchema).min(1).max(MODEL_LIMITS.members),
});

export type Member = z.infer<typeof memberSchema>;
export type Ensemble = z.infer<typeof schema>;

export function memberOutputs({ predictor, columns }: Pick<Member, 'predictor' | 'columns'>, x: Matrix): Matrix {
  return simpleKindOf(predictor).predict(predictor, columns ? pickColumns(x, columns) : x);
}

export function fuse(
  { fusion, members }: { fusion: Ensemble['fusion']; members: Pick<Member, 'share' | 'densities'>[] },
  outputs: Matrix[],
): Matrix {
  const { rows, columns } = outputs[0];
  const fused = zeros(rows, columns);
  const meanShare = fusion === 'mean' ? 1 : TIE_BREAK;
  members.forEach(({ share }, member) => {
    outputs[member].values.forEach((value, at) => (fused.values[at] += meanShare * share * value));
    for (let row = 0; fusion === 'vote' && row < rows; row++) {
      fused.values[indexOfGreatest(rowOf(outputs[member], row)) * rows + row] += share;
    }
  });
  for (let column = 0; fusion === 'integral' && column < columns; column++) {
    const densities = members.map((member) => member.densities![column]);
    const lambda = sugenoLambda(densities);
    for (let at = column * rows; at < (column + 1) * rows; at++) {
      fused.values[at] += sugenoIntegral(
        outputs.map(({ values }) => values[at]),
        densities,
        lambda,
      );
    }
  }
  return fusion === 'mean' ? fused : normaliseRows(fused);
}

const total = (members: Member[], part: 'size' | 'work'): number =>
  members.reduce(
    (sum, { predictor }) => sum + (simpleKindOf(predictor)[part] ?? simpleKindOf(predictor).size)(predictor),
    0,
  );

export const ensemble = defineKind(schema, {
  predict: (own, x) =>
    fuse(
      own,
      own.members.map((member) => memberOutputs(member, x)),
    ),
  fits: ({ fusion, members }, shape) =>
    sumsToOne(members) &&
    (fusion === 'mean' || shape.probabilities) &&
    members.every(
      ({ predictor, columns, densities }) =>
        (fusion !== 'integral' || densities?.length === shape.outputs) &&
        (columns ?? []).every((column) => column < shape.inputs) &&
        simpleKindOf(predictor).fits(predictor, { ...shape, inputs: columns?.length ?? shape.inputs }),
    ),
  describe({ fusion, members }) {
    const parts = members.map(({ predictor }) => simpleKindOf(predictor).describe(predictor));
    if (members.length === 1) return parts[0];
    return members.some(
      ({ predictor, share }) => predictor.kind !== members[0].predictor.kind || share !== members[0].share,
    )
      ? message('model.blend', { count: members.length })
      : message('model.ensemble', {
          count: members.length,
          first: parts[0],
          fusion: message(`bagging.fusion.${fusion}`),
        });
  },
  size: ({ members }) => total(members, 'size'),
  work: ({ members }) => total(members, 'work'),
});
