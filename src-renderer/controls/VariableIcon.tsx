import {
  CalendarLtrRegular,
  DataBarVerticalAscendingRegular,
  RulerRegular,
  ShapesRegular,
  TextCaseTitleRegular,
} from '@fluentui/react-icons';
import type { Variable } from '@shared/table/variable';
import type { ReactNode } from 'react';
import { useT } from '../app/language';

const ICONS = {
  scale: RulerRegular,
  ordinal: DataBarVerticalAscendingRegular,
  nominal: ShapesRegular,
  text: TextCaseTitleRegular,
  date: CalendarLtrRegular,
};

/** A number shows its measurement level, as in SPSS; text and dates show their type. */
export function VariableIcon({ variable: { type, level } }: { variable: Pick<Variable, 'type' | 'level'> }): ReactNode {
  const t = useT();
  const kind = type === 'number' ? level : type;
  const Icon = ICONS[kind];
  return (
    <span className="variable-icon" data-kind={kind} title={t(type === 'number' ? `level.${level}` : `type.${type}`)}>
      <Icon />
    </span>
  );
}
