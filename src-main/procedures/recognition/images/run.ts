import { learnerOf } from '@main/modelling/learners/registry';
import { categoryLabels } from '@main/modelling/model';
import { featureCount, SMALLEST_TILE } from '@main/modelling/recognition/describe';
import { defectMap, matchPatterns, patternOf } from '@main/modelling/recognition/recognise';
import type { Cleaning, MethodOf, FeatureExtraction } from '@main/modelling/recognition/recogniser';
import { findingsOf, readSubject, type Subject } from '@main/modelling/recognition/study';
import { judgedNote } from '@main/modelling/report/findings';
import { thinned } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { greyPicture, workingShape, type Picture } from '@shared/pictures/picture';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { images } from '@shared/procedures/recognition/images/declaration';
import { finalSettings, settingsOf } from '../../common/final-settings';
import type { OwnParts } from '../../common/run-learner';
import { inPercent, keyedTable, percentText } from '../../common/tables';
import type { Outcome, Procedure, ProcedureContext } from '../../procedure';
import { studyFeatures, type FeatureStudy } from '../by-features';
import { pictureChart } from '../picture-charts';
import { present } from '../present';

type Options = OptionsOf<typeof images>;

const SIDES = { features: 128, template: 32, contour: 64 };
const MOST_OUTLINES = 40;
const MOST_SHOWN = { maps: 12, templates: 30 };

function cleaningSentences({ shape, denoise, enhance }: Cleaning): Message[] {
  return [
    message('images.resized', { width: shape.width, height: shape.height }),
    ...(denoise === 'none' ? [] : [message(`images.denoised.${denoise}`)]),
    ...(enhance === 'none' ? [] : [message(`images.enhanced.${enhance}`)]),
  ];
}

/** The first stage's detection and false-alarm rates, and defect maps, each by the model that scored its picture. */
function twoStageParts(
  subject: Subject<Picture>,
  { findings, answers }: FeatureStudy,
  extraction: FeatureExtraction,
  normal: number,
  sourceRows: Int32Array,
): OwnParts {
  const { samples, asked, target } = subject;
  const { rows, observed, predicted, classes } = findings.evaluation.model;
  const labels = categoryLabels(target);
  const flagged = (isDefective: boolean): number => {
    const own = [...rows.keys()].filter((at) => (observed.values[at] !== normal) === isDefective);
    return own.filter((at) => predicted.values[normal * rows.length + at] < 0.5).length / own.length;
  };
  const [detectionRate, falseAlarmRate] = [flagged(true), flagged(false)];
  const firsts = [...new Map(Array.from(rows, (row, at) => [row, at] as const).reverse()).values()];
  const byClass = Int32Array.from(firsts).sort((a, b) => observed.values[a] - observed.values[b]);
  const exhibits = Array.from(thinned(byClass, MOST_SHOWN.maps), (at) => {
    const split = Math.max(
      0,
      subject.plan.splits.findIndex(({ test }) => findings.evaluation.judged === 'test' && test.includes(rows[at])),
    );
    const risks = answers[split]!.defects![asked[split].indexOf(rows[at])];
    const confidence = predicted.values[classes[at] * rows.length + at];
    const answer = confidence < (target.rejectBelow ?? 0) ? message('recognition.unknown') : labels[classes[at]];
    const caption = [
      `#${sourceRows[rows[at]] + 1}: ${labels[observed.values[at]]}`,
      message('images.answer', { answer }),
    ];
    return { picture: defectMap(samples[rows[at]]!, extraction, risks), caption };
  });
  const rates = { detected: percentText(detectionRate), alarms: percentText(falseAlarmRate) };
  return {
    blocks: [
      keyedTable(
        'detection',
        'images.detectionTable',
        {
          detectionRate: inPercent(message('images.detectionRate')),
          falseAlarmRate: inPercent(message('images.falseAlarmRate')),
        },
        [{ detectionRate, falseAlarmRate }],
        { notes: [judgedNote(findings)] },
      ),
      pictureChart('defect-map', message('images.map'), exhibits, 4, [message('images.mapNote'), judgedNote(findings)]),
    ],
    measures: { detectionRate, falseAlarmRate },
    reading: [message('images.detection', rates)],
  };
}

async function byFeatures(
  subject: Subject<Picture>,
  cleaning: Cleaning,
  options: Options,
  context: ProcedureContext,
): Promise<Outcome> {
  const { tiles, learner, pca } = options;
  const extraction = { ...cleaning, tiles, features: [...new Set(options.features)] };
  const most = Math.max(1, Math.floor(Math.min(cleaning.shape.width, cleaning.shape.height) / SMALLEST_TILE));
  if (tiles > most) throw new UserError('images.tooManyTiles', { max: most });
  const name = options.normal.trim();
  const labels = categoryLabels(subject.target);
  const normal = name === '' ? undefined : Math.max(labels.indexOf(name), subject.target.categories.indexOf(name));
  if (normal === -1) throw new UserError('fit.noSuchClass', { name, classes: labels });
  // Pixels share one unit, and standardising would magnify those that hardly vary.
  const scaling = extraction.features.join() === 'pixels' ? 'unit' : 'zscore';
  const study = await studyFeatures(
    subject,
    { extraction, learner, settings: learnerOf(learner).defaults, scaling, pca, normal },
    context,
  );
  const { findings, method, fitMs } = study;
  const components = (method.classifier ?? method.detector!.model).projection?.biases.length;
  const methods = [
    ...cleaningSentences(cleaning),
    ...sentenceIf(tiles > 1, 'images.tiled', { tiles }),
    message('images.extracted', {
      count: featureCount(extraction),
      kinds: extraction.features.map((kind) => message(`images.described.${kind}`)),
    }),
    ...sentenceIf(scaling === 'zscore', 'images.standardised'),
    ...sentenceIf(scaling === 'unit', 'images.rescaled'),
    ...sentenceIf(components !== undefined, pca < 1 ? 'images.componentShare' : 'images.components', {
      count: components ?? 0,
      share: percentText(pca),
    }),
    message('images.learnt', { learner: message(`learner.${learner}`) }),
    ...finalSettings(study.details.map((details) => settingsOf(learner, details))),
    ...sentenceIf(normal !== undefined, tiles > 1 ? 'images.twoStages' : 'images.twoStagesWhole', {
      name: labels[normal ?? 0],
    }),
  ];
  const stages = normal === undefined ? {} : twoStageParts(subject, study, extraction, normal, context.sourceRows);
  return present(subject, findings, method, { ...stages, methods, fitMs }, context);
}

/** A class's template is the mean of its training pictures; its outlines are those of some of them. */
function byPrototypes(
  subject: Subject<Picture>,
  cleaning: Cleaning,
  kind: 'template' | 'contour',
  context: ProcedureContext,
): Outcome {
  const { samples, frame, target, plan, asked } = subject;
  const started = performance.now();
  const patterns = samples.map((picture) => (picture ? patternOf(kind, picture, cleaning) : []));
  const prototypesOf = (rows: Int32Array): number[][] => {
    if (kind === 'contour' || rows.length === 0)
      return Array.from(thinned(rows, MOST_OUTLINES), (row) => patterns[row]);
    return [
      patterns[rows[0]].map((_, at) => Math.round(rows.reduce((sum, row) => sum + patterns[row][at], 0) / rows.length)),
    ];
  };
  const methods = plan.splits.map(({ train }): MethodOf<typeof kind> => ({
    kind,
    cleaning,
    prototypes: target.categories.map((_, own) =>
      prototypesOf(train.filter((row) => frame.targets[0].values[row] === own)),
    ),
  }));
  const answered = methods.map((method, index) => {
    context.stage(message('job.predicting'), index / methods.length);
    return index > 0 && context.shouldStop()
      ? undefined
      : matchPatterns(
          method,
          Array.from(asked[index], (row) => patterns[row]),
        );
  });
  const templates = (kind === 'template' ? methods[0].prototypes : []).flatMap((own, at) =>
    own.map((levels) => ({
      picture: greyPicture(levels, cleaning.shape.width, 0, 255),
      caption: [categoryLabels(target)[at]],
    })),
  );
  const parts = {
    fitMs: performance.now() - started,
    methods: [...cleaningSentences(cleaning), message(`images.matched.${kind}`, { most: MOST_OUTLINES })],
    blocks:
      templates.length > 0
        ? [pictureChart('templates', message('images.templates'), templates.slice(0, MOST_SHOWN.templates), 5)]
        : [],
  };
  return present(subject, findingsOf(subject, answered), methods[0], parts, context);
}

export const run: Procedure<typeof images> = (table, options, context) => {
  const subject = readSubject<Picture>(table, options, 'pictures');
  const { method, denoise, enhance, size } = options;
  const side = method === 'template' && size ? Math.min(size, SIDES.template) : size;
  const shape = workingShape(
    Array.from(subject.plan.splits[0].train, (row) => subject.samples[row]!),
    side,
    SIDES[method],
  );
  const cleaning = { shape: { ...shape, channels: 1 }, denoise, enhance };
  return method === 'features'
    ? byFeatures(subject, cleaning, options, context)
    : byPrototypes(subject, cleaning, method, context);
};
