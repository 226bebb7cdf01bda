import { Button, Field, Input } from '@fluentui/react-components';
import { toFailure } from '@shared/errors';
import { message, type Message } from '@shared/locales/text';
import { useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { runJob } from '../app/jobs';
import { useT } from '../app/language';
import { useApp } from '../app/store';
import './template.css';

export function TemplateField(): ReactNode {
  const t = useT();
  const name = useApp(({ items }) => items.find(({ kind }) => kind === 'template')?.name);
  const [problem, setProblem] = useState<Message>();
  const change = (choose: boolean): void => {
    setProblem(undefined);
    runJob(message('template.change'), (jobId) => request('report.template', { jobId, choose })).catch(
      (error: unknown) => setProblem(toFailure(error).detail),
    );
  };
  return (
    <Field
      size="small"
      label={t('template.label')}
      hint={t('template.hint')}
      validationMessage={problem && t.text(problem)}
    >
      <div className="template-row">
        <Input size="small" readOnly value={name ? t.text(name) : t('template.none')} />
        <Button size="small" onClick={() => change(true)}>
          {t('template.choose')}
        </Button>
        {name && (
          <Button size="small" onClick={() => change(false)}>
            {t('template.remove')}
          </Button>
        )}
      </div>
    </Field>
  );
}
