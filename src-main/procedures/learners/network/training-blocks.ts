import { summarise } from '@main/core/statistics/summary';
import type { NetworkDetails, NetworkSettings } from '@main/modelling/learners/network/settings';
import { asKind, kindOf } from '@main/modelling/predictors';
import { preprocessingRows } from '@main/modelling/report/case-summary';
import { colourOf, errorColumn } from '@main/modelling/report/findings';
import { outcomesOf } from '@main/modelling/scoring/evaluation';
import { lossOf } from '@main/modelling/scoring/losses';
import type { Study } from '@main/modelling/study';
import { SUBSETS } from '@main/modelling/validation/plan';
import { indexOfLeast } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block, Cell, TableBlock } from '@shared/output/blocks';
import type { ChartBlock, Series } from '@shared/output/chart';
import { keyedTable, labelled, tableBlock, titleOf } from '../../common/tables';

type NetworkStudy = Study<NetworkDetails>;

export const lossName = ({ frame }: NetworkStudy): Message =>
  message(frame.task === 'regression' ? 'network.mse' : 'network.crossEntropy');

export function informationTable(study: NetworkStudy): TableBlock {
  const { model, details } = study.final.chosen;
  const { members } = asKind('network', model.predictor);
  const kind = kindOf(model.predictor);
  const hiddenActivations = new Set(
    members.flatMap(({ layers }) => layers.slice(0, -1).map(({ activation }) => activation)),
  );
  const { evolved } = details;
  const trainers = new Set(
    (details.ingredients?.filter(({ share }) => share > 0) ?? [details]).map(({ trainer }) => trainer),
  );
  const sourceName = (source: number): string => (model.projection ? `PC${source + 1}` : titleOf(model.inputs[source]));
  const rows: Cell[][] = [
    [message('network.model'), kind.describe(model.predictor)],
    ...preprocessingRows(study),
    [
      message('network.activation'),
      message('findings.list', {
        items: hiddenActivations.size > 0 ? [...hiddenActivations] : [message('network.noHidden')],
      }),
    ],
    [message('network.outputActivation'), members[0].layers.at(-1)!.activation],
    [message('network.directLinks'), message(members.some(({ direct }) => direct) ? 'network.yes' : 'network.no')],
    [message('network.weightCount'), kind.size(model.predictor)],
    [
      message('network.trainer'),
      message('findings.list', { items: [...trainers].map((trainer) => message(`network.trainer.${trainer}`)) }),
    ],
    ...(details.ingredients
      ? []
      : [
          [message('network.decay'), details.decay],
          [
            message('network.epochsRun'),
            message('network.epochsKept', { epochs: details.epochs, best: details.best.epoch }),
          ],
        ]),
    [message('network.stopRule'), message(`network.stop.${study.final.chosen.stopped ? 'user' : details.reason}`)],
    ...(evolved
      ? [
          [message('network.evolvedInputs'), message('findings.list', { items: evolved.sources.map(sourceName) })],
          [message('network.goal'), evolved.goal],
        ]
      : []),
  ];
  return tableBlock('network', 'network.information', [{ label: '' }, { label: '', format: 'mixed' }], rows);
}

export function performanceCurve(study: NetworkStudy): ChartBlock[] {
  const { curve, best, reason, ingredients } = study.final.chosen.details;
  if (curve.length < 2) return [];
  const line = (subset: 'train' | 'validation', y: number[]): Series => ({
    mark: curve.length > 30 ? 'line' : 'line-points',
    name: message(`subset.${subset}`),
    colour: colourOf(subset),
    x: curve.map(({ epoch }) => epoch),
    y,
  });
  const validated = best.validationError !== undefined;
  return [
    {
      type: 'chart',
      id: 'performance',
      title: message('network.performance'),
      x: { title: message('network.epoch') },
      y: { title: lossName(study), scale: 'log' },
      series: [
        line(
          'train',
          curve.map(({ error }) => error),
        ),
        ...(validated
          ? [
              line(
                'validation',
                curve.map(({ validationError }) => validationError ?? NaN),
              ),
            ]
          : []),
      ],
      guides: validated ? [{ along: 'x', at: best.epoch, label: message('network.kept') }] : [],
      notes: [
        ...sentenceIf(reason === 'tuned', 'network.pathNote'),
        ...(ingredients ? [message('network.mainDesignNote')] : []),
      ],
    },
  ];
}

export function ingredientsTable(study: NetworkStudy): TableBlock[] {
  const { ingredients, radial } = study.final.chosen.details;
  if (!ingredients) return [];
  const unset = { activation: '', decay: '', epochs: '', validationError: '' };
  const names = { hidden: message('network.radialUnits'), trainer: message('learner.svm') };
  return [
    keyedTable(
      'designs',
      'network.designs',
      {
        hidden: message('network.hidden'),
        activation: message('network.activation'),
        trainer: message('network.trainer'),
        decay: message('network.decay'),
        epochs: message('network.epochsRun'),
        validationError: message('network.tuningError'),
        share: { label: message('network.share'), format: 'percent' },
      },
      [
        ...ingredients.map((own) => ({
          ...own,
          hidden: own.hidden.join('-') || message('network.noHidden'),
          trainer: message(`network.trainer.${own.trainer}`),
        })),
        ...(radial ? [{ ...unset, ...names, share: radial.share }] : []),
      ],
      { notes: [message('network.tuningNote', { loss: lossName(study) })], folded: true },
    ),
  ];
}

/** Each size's best restart, judged without the test rows. */
export function searchBlocks(study: NetworkStudy, candidates: NetworkSettings[]): Block[] {
  const { fits, chosen } = study.final;
  const finished = fits.flatMap((fit, index) => (fit ? [{ fit, hidden: candidates[index].hidden ?? [] }] : []));
  const sizes = [...Map.groupBy(finished, ({ hidden }) => hidden.join('-')).values()].map(
    (own) => own[indexOfLeast(own.map(({ fit }) => fit.selectionError))],
  );
  if (candidates[0].search === 'off') return [];
  const notes = [message('network.tuningNote', { loss: lossName(study) })];
  return [
    keyedTable(
      'search',
      'network.searchResults',
      {
        hidden: message('network.hidden'),
        size: message('network.weightCount'),
        training: message('network.trainingError'),
        tuning: message('network.tuningError'),
        kept: labelled(''),
      },
      sizes.map(({ fit, hidden }) => ({
        hidden: hidden.join('-'),
        size: kindOf(fit.model.predictor).size(fit.model.predictor),
        training: fit.details.best.error,
        tuning: fit.selectionError,
        kept: fit === chosen ? message('network.kept') : '',
      })),
      { notes },
    ),
    {
      type: 'chart',
      id: 'search-chart',
      title: message('network.searchChart'),
      x: { title: message('network.unitsPerLayer') },
      y: { title: message('network.tuningError') },
      series: [...Map.groupBy(sizes, ({ hidden }) => hidden.length)].map(([count, own]) => ({
        mark: 'line-points',
        name: message('network.layerCount', { count }),
        x: own.map(({ hidden }) => hidden[0]),
        y: own.map(({ fit }) => fit.selectionError),
      })),
      notes,
    },
  ];
}

/** How much the result owes to the luck of the starting weights. */
export function restartsTable(study: NetworkStudy, restarts: number): TableBlock[] {
  const { fits, chosen, split } = study.final;
  const first = Math.floor(fits.indexOf(chosen) / restarts) * restarts;
  const runs = fits
    .slice(first, first + restarts)
    .filter((fit) => fit !== undefined)
    .filter((fit) => !fit.stopped);
  if (runs.length < 2) return [];
  const loss = lossOf(study);
  const subsets = SUBSETS.filter((subset) => split[subset].length > 0);
  const errors = subsets.map((subset) =>
    runs.map(({ model }) => loss.error(outcomesOf(study.frame, model, split[subset]))),
  );
  const { label: group, format } = errorColumn(study);
  const spread = errors.map(summarise);
  return [
    keyedTable(
      'restarts',
      'network.restartSpread',
      {
        name: message('network.restart'),
        errors: subsets.map((subset) => ({ label: message(`subset.${subset}`), group, format })),
        epochs: message('network.epochsRun'),
        kept: labelled(''),
      },
      [
        ...runs.map((fit, index) => ({
          name: String(index + 1),
          errors: errors.map((own) => own[index]),
          epochs: fit.details.epochs,
          kept: fit === chosen ? message('network.kept') : '',
        })),
        ...(['mean', 'sd'] as const).map((figure) => ({
          name: message(`stat.${figure}`),
          errors: spread.map((own) => own[figure]),
          epochs: '',
          kept: '',
        })),
      ],
      { notes: [message('network.restartNote')] },
    ),
  ];
}
