import { Button } from '@fluentui/react-components';
import { ArrowRightRegular } from '@fluentui/react-icons';
import type { NextStep, Result } from '@shared/output/result';
import { declarations } from '@shared/procedures/registry';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { openDialog } from '../app/store';
import { reopenWizard } from './reopen';
import './next-steps.css';

interface Props {
  result: Result;
  resultId: number;
  datasetId?: number;
}

/** A button for each wizard that a result suggests, which opens it with the suggested settings. */
export function NextSteps({ result, resultId, datasetId }: Props): ReactNode {
  const t = useT();
  if (datasetId === undefined) return null;
  // The same procedure again corrects this result, so its report and saved columns must not stay behind.
  const open = ({ procedure, options }: NextStep): void =>
    procedure === result.procedure
      ? void reopenWizard(resultId, options)
      : openDialog({ type: 'wizard', procedure, datasetId, options });
  const known = (result.next ?? []).flatMap((step) =>
    declarations.filter(({ id }) => id === step.procedure).map(({ title }) => ({ ...step, title })),
  );
  return [...Map.groupBy(known, ({ about }) => t.text(about))].map(([about, own]) => (
    <div key={about} className="next-steps" role="group" aria-label={about}>
      <span className="muted">{about}</span>
      {own.map(({ title, ...step }, index) => (
        <Button key={index} size="small" icon={<ArrowRightRegular />} onClick={() => open(step)}>
          {step.label ? t.text(step.label) : t(title)}
        </Button>
      ))}
    </div>
  ));
}
