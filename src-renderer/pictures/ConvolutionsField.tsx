import { Select } from '@fluentui/react-components';
import { AddRegular, ArrowUpRegular, DeleteRegular } from '@fluentui/react-icons';
import { toFailure } from '@shared/errors';
import { message, type Message } from '@shared/locales/text';
import {
  graphOf,
  secondsPerEpoch,
  shapeText,
  usualBatch,
  usualEpochs,
  USUAL_SIDE,
  weightCount,
  type Graph,
} from '@shared/pictures/graph';
import {
  LAYER_KINDS,
  LAYER_SETTINGS,
  layersOfDesign,
  layersText,
  usualLayer,
  type LayerKind,
  type LayerSpec,
} from '@shared/pictures/layers';
import { pixelFamily, shapeInCell, workingShape, type Shape } from '@shared/pictures/picture';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { cnn } from '@shared/procedures/recognition/cnn/declaration';
import { useEffect, useRef, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { NumberField } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import type { Form } from '../wizard/settings';
import './pictures.css';

type Settings = OptionsOf<typeof cnn>;

const SURVEYED_ROWS = 60;

/** The input's shape, going by the first rows, and the number of classes. */
function useProblem({ data, datasetId, settings }: Form): { input: Shape; classCount: number } {
  const { inputs, target, width, size } = settings as Settings;
  const view = { datasetId, filters: [] };
  const names = data.variables.map(({ name }) => name);
  const { value: rows } = useRequest('dataset.rows', { view, top: 0, count: SURVEYED_ROWS });
  const { value: classes } = useRequest('dataset.distinct', { view, column: Math.max(0, names.indexOf(target[0])) });
  const pixels = (width ? inputs : pixelFamily(inputs))?.length ?? USUAL_SIDE ** 2;
  const across = Number(width) || Math.sqrt(pixels);
  const columns = inputs.map((name) => names.indexOf(name));
  const shapes = (rows ?? []).flatMap(({ cells }) => columns.map((at) => shapeInCell(cells[at])).find(Boolean) ?? []);
  const own = shapes.length > 0 ? shapes : [{ width: across, height: pixels / across, channels: 1 }];
  return {
    input: workingShape(own, Number(size) || null, USUAL_SIDE),
    classCount: classes?.filter(({ value }) => value !== null).length ?? 2,
  };
}

function plan(
  settings: Settings,
  input: Shape,
  classCount: number,
): { layers: LayerSpec[]; graph?: Graph; problem?: Message } {
  let layers: LayerSpec[] = [];
  try {
    layers = layersOfDesign(settings);
    return { layers, graph: graphOf(layers, input, classCount) };
  } catch (error) {
    return { layers, problem: toFailure(error).detail };
  }
}

function LayerCells({ layer, onChange }: { layer: LayerSpec; onChange: (layer: LayerSpec) => void }): ReactNode {
  const t = useT();
  const { kind, values } = layer;
  return (
    <>
      <td>
        <Select
          size="small"
          aria-label={t('layer.kind')}
          value={kind}
          onChange={(_, { value }) => onChange(usualLayer(value as LayerKind))}
        >
          {LAYER_KINDS.map((other) => (
            <option key={other} value={other}>
              {t(`layer.kind.${other}`)}
            </option>
          ))}
        </Select>
      </td>
      <td>
        {LAYER_SETTINGS[kind].map(({ name, min, max }, at) => (
          <label key={name}>
            <span className="muted small">{t(`layer.setting.${name}`)}</span>
            <NumberField
              bare
              label={t(`layer.setting.${name}`)}
              limits={{ min, max, integer: true }}
              value={values[at] || undefined}
              onChange={(value = 0) => onChange({ kind, values: values.with(at, value) })}
            />
          </label>
        ))}
      </td>
    </>
  );
}

/** A convolutional network's layers, each with its output's shape and its weights. Changing one leaves the preset. */
export function ConvolutionsField({ form }: { form: Form }): ReactNode {
  const t = useT();
  const settings = form.settings as Settings;
  const { input, classCount } = useProblem(form);
  const { layers, graph, problem } = plan(settings, input, classCount);
  const set = (next: LayerSpec[]): void => form.change({ preset: 'custom', layers: layersText(next), deformable: [] });
  const lastPreset = useRef(settings.preset);
  useEffect(() => {
    if (lastPreset.current !== settings.preset && settings.preset !== 'custom') form.change({ layers: '' });
    lastPreset.current = settings.preset;
  });
  const { rowCount } = form.data;
  const cores = Math.min(
    navigator.hardwareConcurrency,
    8,
    Math.ceil((Number(settings.batchSize) || usualBatch(rowCount)) / 16),
  );
  const seconds = graph
    ? secondsPerEpoch(graph, rowCount, cores) * (Number(settings.epochs) || usualEpochs(rowCount))
    : 0;
  const rough = (value: number): number => Number(Math.ceil(value).toPrecision(2));
  const time =
    seconds < 120
      ? message('layer.seconds', { count: rough(seconds) })
      : message('layer.minutes', { count: rough(seconds / 60) });
  return (
    <fieldset className="wide convolutions">
      <legend>{t('cnn.layers')}</legend>
      {problem && <Banner intent="error" text={problem} />}
      {graph && <p className="muted small">{t('layer.estimate', { weights: weightCount(graph), time, cores })}</p>}
      <table>
        <thead>
          <tr>
            {(['kind', 'settings', 'shape', 'weights'] as const).map((heading) => (
              <th key={heading}>{t(`layer.${heading}`)}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>{t('layer.input')}</td>
            <td />
            <td>{shapeText(input)}</td>
          </tr>
          {[...layers, undefined].map((layer, index) => (
            <tr key={index}>
              {layer ? (
                <LayerCells layer={layer} onChange={(changed) => set(layers.with(index, changed))} />
              ) : (
                <>
                  <td>{t('layer.kind.softmax')}</td>
                  <td />
                </>
              )}
              <td>{graph && shapeText(graph.layers[index].shape)}</td>
              <td>{graph?.layers[index].weights.toLocaleString('en')}</td>
              <td>
                <IconButton
                  label={t('layer.insert')}
                  icon={<AddRegular />}
                  onClick={() => set(layers.toSpliced(index, 0, usualLayer('conv')))}
                />
                {layer && (
                  <>
                    <IconButton
                      label={t('layer.up')}
                      icon={<ArrowUpRegular />}
                      disabled={index === 0}
                      onClick={() => set(layers.toSpliced(index - 1, 2, layer, layers[index - 1]))}
                    />
                    <IconButton
                      label={t('layers.remove')}
                      icon={<DeleteRegular />}
                      onClick={() => set(layers.toSpliced(index, 1))}
                    />
                  </>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </fieldset>
  );
}
