import { drawnPicture } from '@main/core/pictures/gestures';
import { categoryLabels, MODEL_FORMAT, MODEL_VERSION } from '@main/modelling/model';
import { decide } from '@main/modelling/predict-rows';
import { appearanceOf } from '@main/modelling/recognition/appearance';
import { answerColumns } from '@main/modelling/recognition/apply';
import { summariseRecogniser, type Method, type Recogniser, type Source } from '@main/modelling/recognition/recogniser';
import { type Sample } from '@main/modelling/recognition/samples';
import type { Subject } from '@main/modelling/recognition/study';
import { caseSummary } from '@main/modelling/report/case-summary';
import { classificationReport } from '@main/modelling/report/classification-report';
import { judgedNote, type Assessment } from '@main/modelling/report/findings';
import { scoreReading } from '@main/modelling/report/score-reading';
import { verdictNote } from '@main/modelling/report/verdict-note';
import { validationSentences } from '@main/modelling/report/write-up';
import { diagnose } from '@main/modelling/scoring/diagnostics';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { Picture } from '@shared/pictures/picture';
import type { OwnParts } from '../common/run-learner';
import type { Outcome, ProcedureContext } from '../procedure';
import { pictureChart } from './picture-charts';

const MOST_MISTAKES = 18;

const pictureOf = (sample: Sample): Picture =>
  'pixels' in sample
    ? sample
    : drawnPicture(sample, { width: 48, height: 48, channels: 1 }, { paper: 235, ink: 40, extent: 0.85 });

/** The most confident mistakes come first, since they often reveal wrong labels. */
function mistakesChart({ samples, target }: Subject, findings: Assessment, sourceRows: Int32Array): Block[] {
  const { rows, observed, predicted, classes } = findings.evaluation.model;
  const { confidence } = decide(target, predicted);
  const labels = categoryLabels(target);
  const wrong = [...rows.keys()]
    .filter((at) => classes[at] !== observed.values[at])
    .sort((a, b) => confidence[a] - confidence[b]);
  const distinct = [...new Map(wrong.map((at) => [rows[at], at])).values()].reverse();
  const exhibits = distinct.slice(0, MOST_MISTAKES).map((at) => ({
    picture: pictureOf(samples[rows[at]]!),
    caption: [`#${sourceRows[rows[at]] + 1}: ${labels[observed.values[at]]}`, `→ ${labels[classes[at]]}`],
  }));
  const notes = [
    message('recognition.mistakesNote', { shown: exhibits.length, count: distinct.length }),
    judgedNote(findings),
  ];
  return exhibits.length > 0
    ? [pictureChart('misclassified', message('recognition.mistakes'), exhibits, 6, notes)]
    : [];
}

const pixelSentence = ({ names, width, low, high }: Extract<Source, { kind: 'pixels' }>): Message =>
  message('recognition.pixels', { width, height: names.length / width, low, high });

/** The shared report on classes, around a method's own parts. */
export function present(
  subject: Subject,
  findings: Assessment,
  method: Method,
  own: OwnParts & { fitMs: number },
  { sourceRows }: ProcedureContext,
): Outcome {
  const { source, samples, target, frame, plan } = subject;
  const { study, evaluation } = findings;
  const { scores, details, measures } = classificationReport(findings);
  const { verdict } = evaluation;
  const model: Recogniser = {
    format: MODEL_FORMAT,
    version: MODEL_VERSION,
    task: 'recognition',
    source,
    target,
    ...(source.kind !== 'strokes' && appearanceOf(samples as Picture[], plan.splits[0].train, method)),
    method,
  };
  const planned = plan.splits.filter(({ test }) => test.length > 0).length;
  const done = study.scored.length;
  return {
    blocks: [
      verdictNote(findings),
      ...(own.leading ?? []),
      scores,
      ...details,
      ...mistakesChart(subject, findings, sourceRows),
      ...(own.blocks ?? []),
      caseSummary(findings),
    ],
    methods: [
      message('recognition.cases', { count: frame.rows.length, classes: target.categories.length }),
      ...sentenceIf(frame.rows.length < frame.rowCount, 'recognition.leftOut', {
        count: frame.rowCount - frame.rows.length,
      }),
      ...(source.kind === 'pixels' ? [pixelSentence(source)] : []),
      ...(own.methods ?? []),
      ...sentenceIf(method.kind === 'features' && method.territory !== undefined, 'recognition.doubted'),
      ...validationSentences(findings),
    ],
    reading: [...scoreReading(findings, measures), ...(own.reading ?? [])],
    measures: { ...measures, ...own.measures },
    verdict: verdict?.standing,
    warnings: [
      ...subject.warnings,
      ...(own.warnings ?? []),
      ...sentenceIf(study.stopped, 'findings.stopped'),
      ...sentenceIf(done > 0 && done < planned, 'findings.someFolds', { done, planned }),
      ...diagnose(study, evaluation),
    ],
    model: { summary: summariseRecogniser(model), content: model },
    savedColumns: answerColumns(target, evaluation.predictions),
    fitMs: own.fitMs,
  };
}
