import { Button } from '@fluentui/react-components';
import {
  ArrowDownloadRegular,
  DataLineRegular,
  DecimalArrowLeftRegular,
  MathFormulaRegular,
  OptionsRegular,
  QuestionCircleRegular,
  TableSimpleRegular,
  TextAddRegular,
  TextAlignLeftRegular,
} from '@fluentui/react-icons';
import type { Item } from '@shared/project/items';
import { titleOfPart } from '@shared/report/presentation';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { openDialog, openHelp } from '../app/store';
import { ActionMenu } from '../controls/ActionMenu';
import { Banner } from '../controls/Banner';
import { StaleBanner } from '../recipe/StaleBanner';
import { Outline } from './Outline';
import { ResultLinks } from './ResultLinks';
import { decimalChoices } from './part-menu';
import { reopenWizard } from './reopen';
import { anchorOf, ResultParts } from './ResultParts';
import { useArrangement } from './use-arrangement';

const TEXT = <TextAlignLeftRegular />;
const ICONS = {
  table: <TableSimpleRegular />,
  chart: <DataLineRegular />,
  equation: <MathFormulaRegular />,
  note: TEXT,
  prose: TEXT,
};

export default function OutputView({ item }: { item: Item }): ReactNode {
  const t = useT();
  const { arrangement, failure } = useArrangement(item);
  if (failure) return <Banner intent="error" text={failure.detail} />;
  if (!arrangement) return null;

  const { parts, stored } = arrangement;
  const when = new Date(item.createdAt).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <div className="view">
      <div className="view-bar">
        <h1 className="ellipsis spacer">{t.text(item.name)}</h1>
        <Button appearance="subtle" icon={<OptionsRegular />} onClick={() => void reopenWizard(item.id)}>
          {t('output.reopen')}
        </Button>
        <Button appearance="subtle" icon={<TextAddRegular />} onClick={() => arrangement.addText(-1)}>
          {t('output.addText')}
        </Button>
        <ActionMenu
          label={t('output.decimals')}
          icon={<DecimalArrowLeftRegular />}
          groups={[decimalChoices(stored.presentation?.decimals, (decimals) => arrangement.setDecimals(decimals), t)]}
        />
        <Button
          appearance="subtle"
          icon={<ArrowDownloadRegular />}
          onClick={() => openDialog({ type: 'exportReport', item })}
        >
          {t('output.export')}
        </Button>
        <Button
          appearance="subtle"
          icon={<QuestionCircleRegular />}
          title="F1"
          onClick={() => openHelp(stored.result.procedure)}
        >
          {t('help')}
        </Button>
      </div>
      <div className="view-bar result-origin">
        <ResultLinks item={item} />
        <span className="muted small ellipsis">{when}</span>
      </div>
      <StaleBanner item={item} />
      <div className="output">
        <div className="output-scroll">
          <ResultParts arrangement={arrangement} />
        </div>
        <Outline
          hint={t('output.outlineHint')}
          entries={parts.map((part) => ({
            id: part.block.id,
            label: t.text(titleOfPart(part)),
            icon: ICONS[part.block.type],
            hidden: part.hidden,
          }))}
          onJump={(id) => document.getElementById(anchorOf(item.id, id))?.scrollIntoView()}
          onHide={(id, hidden) => arrangement.hide(id, hidden)}
          onMove={(id, to) => arrangement.move(id, to)}
        />
      </div>
    </div>
  );
}
