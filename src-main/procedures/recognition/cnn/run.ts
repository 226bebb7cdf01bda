import { classifyInParallel } from '@main/core/convolution/classify';
import { levelsOf, type ImageStack } from '@main/core/convolution/feed';
import { LANES } from '@main/core/convolution/stage';
import type { TrainingConfig } from '@main/core/convolution/steps';
import { trainNetwork, type Training } from '@main/core/convolution/train';
import { deriveSeed } from '@main/core/random';
import { Checkpoints } from '@main/modelling/recognition/checkpoints';
import { weightsText } from '@main/modelling/recognition/recogniser';
import { imageStackOf } from '@main/modelling/recognition/samples';
import { findingsOf, readSubject, type Answered, type Subject } from '@main/modelling/recognition/study';
import { thinned } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { graphOf, USUAL_SIDE, usualBatch, usualEpochs, weightCount, type Graph } from '@shared/pictures/graph';
import { layersOfDesign, layersText, readLayers } from '@shared/pictures/layers';
import { workingShape, type Picture } from '@shared/pictures/picture';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { cnn } from '@shared/procedures/recognition/cnn/declaration';
import { percentText } from '../../common/tables';
import type { Procedure, ProcedureContext } from '../../procedure';
import { present } from '../present';
import { accuracyOf, comparisonTable, featureMapsChart, filtersChart, layersTable, lossChart } from './blocks';
import { networkMethods } from './write-up';

type Options = OptionsOf<typeof cnn>;

const BP_UNITS = 128;
/** The linear baseline gains nothing from more rows or epochs than these. */
const LINEAR = { rows: 10_000, epochs: 20 };
/** Deep networks need smaller steps. */
const RATES = { usual: 0.004, deep: 0.0003, deepWeights: 2_000_000 };

interface Contender {
  name: Message;
  graph: Graph;
  /** It is also fitted to the first split, to be saved, besides the splits that score it. */
  isKept?: boolean;
  isLinear?: boolean;
}

interface Session {
  subject: Subject;
  images: ImageStack;
  options: Options;
  checkpoints: Checkpoints;
  context: ProcedureContext;
}

interface Trained {
  answered: Answered;
  first?: { training: Training; config: TrainingConfig };
  resumed: boolean;
}

function configFor(
  { graph, isLinear }: Contender,
  { images, options }: Session,
  train: Int32Array,
  seed: number,
): TrainingConfig {
  const { shift, rotate, zoom, flip } = options;
  const shards = Math.round((options.batchSize ?? usualBatch(train.length)) / LANES);
  const usualRate = graph.size > RATES.deepWeights ? RATES.deep : RATES.usual;
  return {
    graph,
    seed,
    shards,
    levels: levelsOf(images, train),
    stepsPerEpoch: Math.ceil(train.length / (shards * LANES)),
    epochs: isLinear ? LINEAR.epochs : (options.epochs ?? usualEpochs(train.length)),
    learningRate: isLinear ? usualRate : (options.learningRate ?? usualRate),
    augmentation: options.augment && !isLinear ? { shift, rotate, zoom, flip } : undefined,
  };
}

/** One split after another, each on every thread. */
async function trainAll(contender: Contender, session: Session, firstFit: number): Promise<Trained> {
  const { subject, images, options, checkpoints, context } = session;
  const { splits } = subject.plan;
  const classes = Int32Array.from(subject.frame.targets[0].values);
  const trained: Trained = { answered: [], resumed: false };
  for (const [index, split] of splits.entries()) {
    if (context.shouldStop()) break;
    if (!contender.isKept && index === 0 && splits.length > 1) continue;
    const train = contender.isLinear ? thinned(split.train, LINEAR.rows) : split.train;
    const labelled = { images, classes, train, validation: split.validation };
    const config = configFor(contender, session, train, deriveSeed(options.seed, index));
    const path = checkpoints.pathFor(labelled, config);
    const from = options.resume ? await checkpoints.read(path) : undefined;
    const name =
      index > 0 ? message('cnn.fold', { name: contender.name, fold: index, folds: splits.length - 1 }) : contender.name;
    const reached = checkpoints.reached.bind(checkpoints, path);
    const training = await trainNetwork(labelled, config, { fit: firstFit + index, name, from, reached }, context);
    trained.resumed ||= from !== undefined;
    if (training.stopped && !(contender.isKept && index === 0)) break;
    if (index === 0) trained.first = { training, config };
    trained.answered[index] = await classifyInParallel(
      training,
      images,
      subject.asked[index],
      message('job.predicting'),
      context,
    );
  }
  return trained;
}

export const run: Procedure<typeof cnn> = async (table, options, context) => {
  const layers = layersOfDesign(options);
  const subject = readSubject<Picture>(table, options, 'pictures');
  const { samples, plan, target } = subject;
  const shape = workingShape(
    Array.from(plan.splits[0].train, (row) => samples[row]!),
    options.size,
    USUAL_SIDE,
  );
  const graphFor = (specs: typeof layers): Graph => graphOf(specs, shape, target.categories.length);
  const graph = graphFor(layers);
  const session = { subject, images: imageStackOf(samples, shape), options, checkpoints: new Checkpoints(), context };
  const fits = plan.splits.length;
  const linear = await trainAll({ name: message('verdict.linear'), graph: graphFor([]), isLinear: true }, session, 0);
  const started = performance.now();
  const own = await trainAll({ name: message('cnn.short'), graph, isKept: true }, session, fits);
  const fitMs = performance.now() - started;
  if (!own.first) throw new UserError('fit.stoppedUntrained');
  const { training, config } = own.first;
  const findings = findingsOf(subject, own.answered, linear.answered, training.stopped);

  const bp = options.compareBp
    ? { name: message('cnn.bp', { units: BP_UNITS }), graph: graphFor(readLayers(`dense ${BP_UNITS}, relu`)) }
    : undefined;
  const rival = bp && (await trainAll(bp, session, 2 * fits));
  // Where no BP network was fitted to all the rows, the first answers are never scored.
  const bpFindings =
    rival && !context.shouldStop()
      ? findingsOf(subject, [rival.answered[0] ?? own.answered[0], ...rival.answered.slice(1)])
      : undefined;
  if (!context.shouldStop()) await session.checkpoints.discard();

  const shown = findings.evaluation.model.rows[0];

  const { levels } = config;
  const parts = {
    fitMs,
    leading: bp &&
      bpFindings && [
        comparisonTable([
          { name: message('cnn.short'), graph, findings },
          { ...bp, findings: bpFindings },
        ]),
      ],
    blocks: [
      layersTable(graph),
      ...(training.history.length > 0 ? [lossChart(training)] : []),
      ...filtersChart(training),
      ...featureMapsChart(training, session.images, shown, context.sourceRows[shown] + 1),
    ],
    measures: {
      weights: weightCount(graph),
      ...(training.history.length > 0 && { epochs: training.history.length }),
      ...(bpFindings && { bpAccuracy: accuracyOf(bpFindings) }),
    },
    methods: [
      ...networkMethods(training, config),
      ...sentenceIf(findings.evaluation.linear !== undefined, 'cnn.baseline', LINEAR),
      ...sentenceIf(bpFindings !== undefined, 'cnn.compared', { units: BP_UNITS }),
    ],
    reading: bpFindings
      ? [message('cnn.againstBp', { cnn: percentText(accuracyOf(findings)), bp: percentText(accuracyOf(bpFindings)) })]
      : [],
    warnings: [...sentenceIf(own.resumed, 'cnn.resumed'), ...sentenceIf(context.shouldStop(), 'cnn.canResume')],
  };
  return present(
    subject,
    findings,
    { kind: 'cnn', shape, layers: layersText(layers), levels, weights: weightsText(training.weights) },
    parts,
    context,
  );
};
