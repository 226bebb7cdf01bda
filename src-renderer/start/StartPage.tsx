import { LANGUAGE_NAMES } from '@shared/locales/text';
import { Button, Link } from '@fluentui/react-components';
import {
  BeakerRegular,
  DocumentRegular,
  FolderOpenRegular,
  TableAddRegular,
  TableEditRegular,
} from '@fluentui/react-icons';
import { examples, labExamples } from '@shared/examples';
import { REPORT_EXAMPLES } from '@shared/examples/reports';
import { GOAL_NAMES } from '@shared/guide/goal-names';
import { helpOf } from '@shared/procedures/option-text';
import { declarationOf } from '@shared/procedures/registry';
import type { ReactNode } from 'react';
import logo from '../../resources/icon.svg';
import { request } from '../app/api';
import { runCommand } from '../app/commands';
import { useT } from '../app/language';
import { openExample } from '../app/open-procedure';
import { openDialog, useApp } from '../app/store';
import { GOAL_ICONS } from '../guide/goal-icons';
import { openReportExample } from '../recipe/actions';
import './start.css';

/** The menus with the most examples come first. */
const GALLERY = [...Map.groupBy([...examples, ...labExamples], ({ procedure }) => declarationOf(procedure).menu)].sort(
  ([, a], [, b]) => b.length - a.length,
);

const FIRST_STEPS = [
  { command: 'importData', Icon: TableAddRegular },
  { command: 'newDataset', Icon: TableEditRegular },
  { command: 'openProject', Icon: FolderOpenRegular },
] as const;

const MOST_RECENT_SHOWN = 6;

function Tile({
  icon,
  title,
  text,
  onClick,
}: {
  icon: ReactNode;
  title: string;
  text: string;
  onClick: () => void;
}): ReactNode {
  return (
    <button type="button" className="tile" onClick={onClick}>
      {icon}
      <strong>{title}</strong>
      <span className="muted small" title={text}>
        {text}
      </span>
    </button>
  );
}

function RecentProjects(): ReactNode {
  const t = useT();
  const recent = useApp((state) => state.recent).slice(0, MOST_RECENT_SHOWN);
  if (recent.length === 0) return <p className="muted">{t('start.noRecent')}</p>;
  return (
    <ul className="recent">
      {recent.map(({ path, name }) => (
        <li key={path}>
          <button type="button" title={path} onClick={() => void request('project.open', { path })}>
            <DocumentRegular fontSize={20} />
            <span className="ellipsis">{name}</span>
            <span className="muted small ellipsis">{path}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function StartPage(): ReactNode {
  const t = useT();
  const other = t.language === 'en' ? 'zh' : 'en';
  return (
    <div className="start">
      <div className="start-content">
        <div className="start-title">
          <img src={logo} alt="" width={52} height={52} />
          <div className="spacer">
            <h1>Almanac</h1>
            <p className="muted">{t('start.tagline')}</p>
          </div>
          <Link lang={other} onClick={() => void request('app.prefer', { language: other })}>
            {LANGUAGE_NAMES[other]}
          </Link>
        </div>
        <div className="first-steps">
          {FIRST_STEPS.map(({ command, Icon }) => (
            <Tile
              key={command}
              icon={<Icon />}
              title={t(`command.${command}`)}
              text={t(`command.${command}.help`)}
              onClick={() => runCommand(command)}
            />
          ))}
        </div>
        <section className="start-goals">
          <h2>{t('command.guide')}</h2>
          <div>
            {GOAL_NAMES.map((goal) => (
              <Button key={goal} icon={GOAL_ICONS[goal]} onClick={() => openDialog({ type: 'guide', goal })}>
                {t(`goal.${goal}`)}
              </Button>
            ))}
          </div>
        </section>
        <section className="start-examples">
          <h2>{t('start.examples')}</h2>
          <div>
            {GALLERY.flatMap(([group, own]) => [
              <h3 key={group} className="muted small">
                {t(`menu.${group}`)}
              </h3>,
              ...own.map((example) => (
                <Tile
                  key={example.id}
                  icon={<BeakerRegular />}
                  title={t(example.title)}
                  text={t.text(helpOf(example.title))}
                  onClick={() => void openExample(example)}
                />
              )),
            ])}
            <h3 className="muted small">{t('command.showReport')}</h3>
            {REPORT_EXAMPLES.map((example) => (
              <Tile
                key={example}
                icon={<DocumentRegular />}
                title={t(`${example}.title`)}
                text={t(`${example}.help`)}
                onClick={() => void openReportExample(example)}
              />
            ))}
          </div>
        </section>
        <section>
          <h2>{t('start.recent')}</h2>
          <RecentProjects />
        </section>
      </div>
    </div>
  );
}
