import { CHART_TYPES, chartBuilder, roleLabel, rolesOfType, type ChartType } from '@shared/charts/builder';
import type { StoredChart } from '@shared/charts/stored-chart';
import type { DataOutline, Declaration, Option, RawOptions } from '@shared/procedures/declaration';
import { rolesOf } from '@shared/procedures/resolve-options';
import type { ReactNode } from 'react';
import { useT } from '../../app/language';
import { ItemField } from '../../controls/ItemField';
import { ChoiceField } from '../../controls/fields';
import { OptionField } from '../../wizard/OptionField';
import { Roles } from '../../wizard/Roles';
import { applicableOptions, settingsOf, type Form } from '../../wizard/settings';
import '../../wizard/wizard.css';

type BuiltChart = Extract<StoredChart, { spec: unknown }>;

/** The builder with each role sized for this type of chart. */
function builderFor({ type, y }: RawOptions): Declaration {
  const isWideMap = type === 'heatmap' && Array.isArray(y) && y.length > 1;
  const counts = Object.entries(rolesOfType(type ?? chartBuilder.options.type.default));
  const roles = counts.map(([name, [min, max]]): [string, Option] => [
    name,
    { ...chartBuilder.options[name as 'x'], label: roleLabel(type, name), min, max },
  ]);
  // Several Y are the values of a heat map themselves.
  if (isWideMap) roles.push(['z', { ...chartBuilder.options.z, when: () => false }]);
  return { ...(chartBuilder as Declaration), options: { ...chartBuilder.options, ...Object.fromEntries(roles) } };
}

/** Variables left over from another type of chart are kept in the builder, but not drawn. */
export function specToDraw(given: RawOptions, data: DataOutline): RawOptions {
  const builder = builderFor(given);
  const settings = settingsOf(builder, given, data);
  for (const [name, { max }] of rolesOf(builder)) settings[name] = (settings[name] as string[]).slice(0, max);
  return applicableOptions(builder, given, settings);
}

export function DataPane({
  chart,
  data,
  onChange,
}: {
  chart: BuiltChart;
  data: DataOutline;
  onChange: (chart: BuiltChart) => void;
}): ReactNode {
  const t = useT();
  const declaration = builderFor(chart.spec);
  const settings = settingsOf(declaration, specToDraw(chart.spec, data), data);
  const change = (changes: RawOptions): void => onChange({ ...chart, spec: { ...chart.spec, ...changes } });
  const form: Form = { declaration, data, datasetId: chart.datasetId, given: chart.spec, settings, change };
  const applies = ([, spec]: [string, Option]): boolean => spec.when?.(settings) ?? false;
  return (
    <>
      <div className="field-row">
        <ChoiceField
          label={t('builder.type')}
          value={settings.type as ChartType}
          choices={CHART_TYPES}
          nameOf={(type) => t(`builder.type.${type}`)}
          onChange={(type) => change({ type })}
        />
        <ItemField
          kind="dataset"
          label={t('apply.dataset')}
          value={chart.datasetId}
          onChange={(datasetId) => onChange({ ...chart, datasetId })}
        />
      </div>
      <Roles roles={rolesOf(declaration).filter(applies)} form={form}>
        {null}
      </Roles>
      <div className="field-row chart-options">
        {Object.entries(declaration.options)
          .filter((entry) => entry[1].kind !== 'variables' && applies(entry))
          .map(([name, spec]) => (
            <OptionField key={name} name={name} spec={spec} form={form} />
          ))}
      </div>
    </>
  );
}
