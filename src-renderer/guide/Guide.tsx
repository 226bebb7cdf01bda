import { Button, Spinner, Tab, TabList } from '@fluentui/react-components';
import { isAvailable, commandNamed, type CommandName } from '@shared/commands';
import { examples } from '@shared/examples';
import type { ReportExample } from '@shared/examples/reports';
import { GOAL_NAMES, type GoalName } from '@shared/guide/goal-names';
import { GOALS, likeliestGoal } from '@shared/guide/goals';
import { message } from '@shared/locales/text';
import { useState, type ReactNode } from 'react';
import { runCommand } from '../app/commands';
import { useT } from '../app/language';
import { loadExample } from '../app/open-procedure';
import { closeDialog, currentItem, openDialog, showItem, useApp } from '../app/store';
import { Banner } from '../controls/Banner';
import { ItemField } from '../controls/ItemField';
import { Modal } from '../controls/Modal';
import { openReportExample } from '../recipe/actions';
import { AskForData, chooseData } from './AskForData';
import { Card } from './Card';
import { GOAL_ICONS } from './goal-icons';
import { Suggestions } from './Suggestions';
import { useProfile } from './use-profile';

function StackFiles(): ReactNode {
  const t = useT();
  return (
    <Card title={t('guide.stack')} text={t('guide.stack.help')} recommended>
      <Button appearance="primary" onClick={() => void chooseData({ stacked: true })}>
        {t('guide.chooseFiles')}
      </Button>
    </Card>
  );
}

function WorkedReport({ example }: { example: ReportExample }): ReactNode {
  const t = useT();
  const open = (): void => {
    closeDialog();
    void openReportExample(example);
  };
  return (
    <Card title={t(`${example}.title`)} text={t(`${example}.help`)}>
      <Button onClick={open}>{t('guide.openExample')}</Button>
    </Card>
  );
}

function WriteReport(): ReactNode {
  const t = useT();
  const hasResults = useApp(({ items }) => isAvailable(commandNamed('exportReport'), items));
  if (!hasResults) return <Banner intent="info" text={message('goal.report.lacks')} />;
  const run = (command: CommandName): void => {
    closeDialog();
    runCommand(command);
  };
  return (
    <>
      <Card title={t('guide.arrange')} text={t('guide.arrange.help')} recommended>
        <Button appearance="primary" onClick={() => run('showReport')}>
          {t('guide.showReport')}
        </Button>
      </Card>
      <Card title={t('guide.export')} text={t('guide.export.help')}>
        <Button onClick={() => run('exportReport')}>{t('command.exportReport')}</Button>
      </Card>
    </>
  );
}

/** Leads from a goal and the current dataset to a wizard with its roles filled in. */
export default function Guide({ goal: asked }: { goal?: GoalName }): ReactNode {
  const t = useT();
  const datasetId = useApp((state) => currentItem('dataset', state)?.id);
  const { value: data, failure } = useProfile(datasetId);
  const [picked, setPicked] = useState(asked);
  const goal = picked ?? (data ? likeliestGoal(data.profile) : GOAL_NAMES[0]);
  const comeBack = (): void => openDialog({ type: 'guide', goal });

  function content(): ReactNode {
    if (goal === 'report') return <WriteReport />;
    if (failure) return <Banner intent="error" text={failure.detail} />;
    if (data) return <Suggestions key={`${goal} ${datasetId}`} goal={goal} data={data} />;
    if (datasetId !== undefined) return <Spinner aria-label={t('job.reading')} />;
    return (
      goal !== 'combine' && (
        <AskForData
          examples={examples.filter(({ id }) => id === GOALS[goal].example)}
          stacked={goal === 'regional'}
          onImported={comeBack}
          onExample={(example) => {
            closeDialog();
            void loadExample(example).then(comeBack);
          }}
        />
      )
    );
  }

  const footer = (
    <>
      {datasetId !== undefined && (
        <div className="row spacer guide-dataset">
          {t('wizard.dataset')}
          <ItemField kind="dataset" bare label={t('wizard.dataset')} value={datasetId} onChange={showItem} />
          <Button size="small" onClick={() => void chooseData({ onImported: comeBack })}>
            {t('guide.otherFile')}
          </Button>
        </div>
      )}
      <Button onClick={closeDialog}>{t('button.cancel')}</Button>
    </>
  );
  return (
    <Modal
      title={t('command.guide')}
      subtitle={t('command.guide.help')}
      width={1060}
      height={700}
      footer={footer}
      onClose={closeDialog}
    >
      <div className="two-panes">
        <TabList
          vertical
          appearance="subtle"
          selectedValue={goal}
          onTabSelect={(_, { value }) => setPicked(value as GoalName)}
        >
          {GOAL_NAMES.map((name) => (
            <Tab key={name} value={name} icon={GOAL_ICONS[name]}>
              {t(`goal.${name}`)}
            </Tab>
          ))}
        </TabList>
        <div className="guide stack" role="tabpanel" aria-label={t(`goal.${goal}`)}>
          <p className="muted">{t(`goal.${goal}.help`)}</p>
          {goal === 'combine' && <StackFiles />}
          {content()}
          {GOALS[goal].report && <WorkedReport example={GOALS[goal].report} />}
        </div>
      </div>
    </Modal>
  );
}
