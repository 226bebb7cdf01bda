import { Button, Radio, RadioGroup } from '@fluentui/react-components';
import { PlayRegular } from '@fluentui/react-icons';
import { chartBuilder, roleLabel } from '@shared/charts/builder';
import type { Advice } from '@shared/guide/advice';
import type { GoalName } from '@shared/guide/goal-names';
import { adviceFor, GOALS } from '@shared/guide/goals';
import { subjectOf, titleWithChoices } from '@shared/help/equivalents';
import { message } from '@shared/locales/text';
import { choiceLabel } from '@shared/procedures/option-text';
import { rolesOf } from '@shared/procedures/resolve-options';
import { variableTitle } from '@shared/table/variable';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { openProcedure } from '../app/open-procedure';
import { Banner } from '../controls/Banner';
import { ChoiceField } from '../controls/fields';
import { Card } from './Card';
import type { Profiled } from './use-profile';

const MOST_RADIO_BUTTONS = 40;

function AdviceCard({ advice, recommended }: { advice: Advice; recommended: boolean }): ReactNode {
  const t = useT();
  const { procedure, options, why, needsReview } = advice;
  const subject = subjectOf(procedure);
  const variant = { method: options.method, type: options.type };
  const roles = rolesOf(subject).flatMap(([role, { label }]) => {
    const names = (options[role] ?? []) as string[];
    return names.length > 0
      ? t('guide.role', {
          role: message(subject.id === chartBuilder.id ? roleLabel(options.type, role) : label),
          names,
        })
      : [];
  });
  return (
    <Card
      title={titleWithChoices({ procedure, options: variant }, t.language)}
      text={t.text(why)}
      detail={roles.join(' · ')}
      recommended={recommended}
    >
      <Button
        appearance={recommended && needsReview ? 'primary' : 'secondary'}
        onClick={() => openProcedure(procedure, options)}
      >
        {t('help.open')}
      </Button>
      {!needsReview && (
        <Button
          appearance={recommended ? 'primary' : 'secondary'}
          icon={<PlayRegular />}
          onClick={() => openProcedure(procedure, options, true)}
        >
          {t('button.run')}
        </Button>
      )}
    </Card>
  );
}

/** Asks which variable the goal is about, if that matters, and lists the procedures that suit it. */
export function Suggestions({ goal, data }: { goal: GoalName; data: Profiled }): ReactNode {
  const t = useT();
  const { subject } = GOALS[goal];
  const { choices = [], usual } = subject?.(data.profile) ?? {};
  const [chosen, setChosen] = useState(usual);
  const suggestions = adviceFor(goal, data.profile, chosen);
  const question = t.text(choiceLabel(`goal.${goal}`, 'which'));
  const titles = new Map(data.outline.variables.map((variable) => [variable.name, variableTitle(variable)]));
  const titleOf = (name?: string): string => titles.get(name ?? '') ?? '';
  return (
    <>
      {choices.length > MOST_RADIO_BUTTONS && (
        <ChoiceField label={question} value={chosen} choices={choices} nameOf={titleOf} onChange={setChosen} />
      )}
      {choices.length > 0 && choices.length <= MOST_RADIO_BUTTONS && (
        <div>
          <h3 id="guide-question">{question}</h3>
          <RadioGroup
            className="guide-choices"
            layout="horizontal"
            aria-labelledby="guide-question"
            value={chosen}
            onChange={(_, { value }) => setChosen(value)}
          >
            {choices.map((name) => (
              <Radio key={name} value={name} label={titleOf(name)} />
            ))}
          </RadioGroup>
        </div>
      )}
      {suggestions.length === 0 && <Banner intent="info" text={choiceLabel(`goal.${goal}`, 'lacks')} />}
      {suggestions.map((advice, index) => (
        <AdviceCard key={index} advice={advice} recommended={index === 0 && goal !== 'combine'} />
      ))}
    </>
  );
}
