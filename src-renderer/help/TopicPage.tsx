import { Link } from '@fluentui/react-components';
import { equivalents } from '@shared/help/equivalents';
import { examplesUsing, menuPath, sectionsOf } from '@shared/help/help';
import { inLanguage } from '@shared/locales/translate';
import { optionsInStep, type Declaration, type Option } from '@shared/procedures/declaration';
import { choiceLabel, helpOf } from '@shared/procedures/option-text';
import { Fragment, type ReactNode } from 'react';
import { useT, type Translator } from '../app/language';
import { openExample } from '../app/open-procedure';
import { openHelp } from '../app/store';
import { ExampleLinks } from './ExampleLinks';
import { leaveHelpFor, useCanLeave } from './leave-help';

function defaultOf(spec: Option, t: Translator): string {
  if (!('default' in spec)) return '';
  if (spec.kind === 'boolean') return spec.default ? t('help.on.default') : '';
  const values = [spec.default ?? []].flat().filter((value) => value !== '');
  const namedAs = (spec.kind === 'choices' && spec.namedAs) || spec.label;
  const value = values.map((own) => ('values' in spec ? choiceLabel(namedAs, String(own)) : String(own)));
  return value.length > 0 ? t('help.default', { value }) : '';
}

function Options({ subject }: { subject: Declaration }): ReactNode {
  const t = useT();
  return Object.entries(subject.steps).map(([step, label], index) => (
    <details key={step} open={index === 0}>
      <summary>{t(label)}</summary>
      <dl>
        {optionsInStep(subject, step).map(([name, spec]) => (
          <Fragment key={name}>
            <dt>{t(spec.label)}</dt>
            <dd>
              {t.text(helpOf(spec.label))} <span className="muted">{defaultOf(spec, t)}</span>
            </dd>
          </Fragment>
        ))}
      </dl>
    </details>
  ));
}

export function TopicPage({ subject }: { subject: Declaration }): ReactNode {
  const t = useT();
  const canLeave = useCanLeave();
  const examples = examplesUsing(subject);
  const own = equivalents.filter(({ procedure }) => procedure === subject.id);
  const elsewhere = Object.entries({
    SPSS: own.flatMap(({ spss }) => (spss ? inLanguage(spss, t.language) : [])).join('\n'),
    MATLAB: own.flatMap(({ matlab }) => matlab).join(', '),
  }).filter(([, names]) => names);
  return (
    <>
      <p className="muted small">
        {menuPath(subject)
          .map((menu) => t.text(menu))
          .join(' › ')}
      </p>
      <h2>{t(subject.title)}</h2>
      <p>{t.text(helpOf(subject.title))}</p>
      {sectionsOf(subject, t.language).map(({ heading, parts }) => (
        <Fragment key={heading}>
          <h3>{t(heading)}</h3>
          <p>
            {parts.map((part, index) =>
              typeof part === 'string' ? (
                part
              ) : (
                <Link key={index} inline onClick={() => openHelp(part.id)}>
                  {t(part.title)}
                </Link>
              ),
            )}
          </p>
        </Fragment>
      ))}
      <h3>{t('help.options')}</h3>
      <Options subject={subject} />
      {examples.length > 0 && <h3>{t('start.examples')}</h3>}
      <ExampleLinks
        examples={examples}
        disabled={!canLeave}
        onChoose={(example) => leaveHelpFor(() => openExample(example))}
      />
      {elsewhere.length > 0 && <h3>{t('help.elsewhere')}</h3>}
      <dl>
        {elsewhere.map(([program, names]) => (
          <Fragment key={program}>
            <dt>{program}</dt>
            <dd>{names}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
