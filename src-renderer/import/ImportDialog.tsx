import { Button, Field, Input, Select, Spinner } from '@fluentui/react-components';
import { attempt } from '@shared/errors';
import type { ImportOptions } from '@shared/import/options';
import type { ImportPreview } from '@shared/ipc/import-requests';
import { message } from '@shared/locales/text';
import { cellText } from '@shared/table/cell-text';
import { cellAt, type Table } from '@shared/table/table';
import { useEffect, useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { cancelJob, runJob } from '../app/jobs';
import { useT } from '../app/language';
import { closeDialog, showItem } from '../app/store';
import type { Answer } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { Modal } from '../controls/Modal';
import { VariableIcon } from '../controls/VariableIcon';
import './import.css';

function usePreview(path: string, options: ImportOptions): Answer<ImportPreview> {
  const [answer, setAnswer] = useState<Answer<ImportPreview>>({});
  useEffect(() => {
    let jobId: string | undefined = crypto.randomUUID();
    const asked = request('import.preview', { jobId, path, options });
    void attempt(() => asked).then((result) => jobId && setAnswer(result));
    return () => {
      if (jobId) cancelJob(jobId);
      jobId = undefined;
    };
  }, [path, options]);
  return answer;
}

function Sample({ table }: { table: Table }): ReactNode {
  return (
    <div className="import-sample" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {table.columns.map((column) => (
              <th key={column.name}>
                <span className="row">
                  <VariableIcon variable={column} />
                  {column.name}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: table.rowCount }, (_, row) => (
            <tr key={row}>
              {table.columns.map((column) => (
                <td key={column.name} data-type={column.type}>
                  {cellText(column, cellAt(column, row))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ImportFile({ path, onDone }: { path: string; onDone: () => void }): ReactNode {
  const t = useT();
  const [options, setOptions] = useState<ImportOptions>({});
  const [name, setName] = useState<string>();
  const { value: preview, failure } = usePreview(path, options);
  const commit = async (): Promise<void> => {
    onDone();
    showItem(
      await runJob(message('job.reading'), (jobId) =>
        request('import.commit', { jobId, path, options, name: name ?? '' }),
      ),
    );
  };
  const footer = (
    <>
      <span className="muted spacer">
        {preview && t('data.size', { rows: preview.rowCount, columns: preview.sample.columns.length })}
      </span>
      <Button appearance="primary" disabled={!preview} onClick={() => void commit()}>
        {t('top.import')}
      </Button>
      <Button onClick={onDone}>{t('button.cancel')}</Button>
    </>
  );
  return (
    <Modal title={t('top.import')} subtitle={path} width={1000} height={620} footer={footer} onClose={onDone}>
      {failure && <Banner intent="error" text={failure.detail} />}
      {!failure && !preview && <Spinner />}
      {preview && (
        <>
          <div className="row">
            <Field label={t('variable.name')}>
              <Input value={name ?? preview.name} onChange={(_, { value }) => setName(value)} />
            </Field>
            {preview.sheets.length > 1 && (
              <Select
                aria-label={t('cli.import.sheet')}
                value={options.sheet}
                onChange={(_, { value }) => setOptions({ sheet: value })}
              >
                {preview.sheets.map((sheet) => (
                  <option key={sheet}>{sheet}</option>
                ))}
              </Select>
            )}
          </div>
          {preview.warnings.map((warning, index) => (
            <Banner key={index} intent="warning" text={warning} />
          ))}
          <Sample table={preview.sample} />
        </>
      )}
    </Modal>
  );
}

/** Previews the files one after another. */
export default function ImportDialog({ paths }: { paths: string[] }): ReactNode {
  const [index, setIndex] = useState(0);
  const next = (): void => (index + 1 < paths.length ? setIndex(index + 1) : closeDialog());
  return <ImportFile key={index} path={paths[index]} onDone={next} />;
}
