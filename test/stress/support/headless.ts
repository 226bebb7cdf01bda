// The window's request handlers in a plain Node process, which starts several times faster than Electron.
import { jobs } from '@main/jobs/jobs';
import { Project } from '@main/project/project';
import { analysisHandlers } from '@main/shell/handlers/analysis';
import { dataHandlers } from '@main/shell/handlers/data';
import { importHandlers } from '@main/shell/handlers/import';
import { projectHandlers } from '@main/shell/handlers/project';
import { attempt } from '@shared/errors';
import { requests } from '@shared/ipc/requests';
import { silentContext } from '@shared/jobs/context';

const handlers = { ...analysisHandlers, ...dataHandlers, ...importHandlers, ...projectHandlers };
const caller = {
  project: Project.open(process.argv[2]),
  window: { withJob: (_id, work) => work({ onProgress() {}, signal: new AbortController().signal }) },
  workspace: { settings: { language: 'en' }, runner: { run: (name, input) => jobs[name](input, silentContext) } },
};

process.on('message', async ([name, input]) =>
  process.send(await attempt(() => handlers[name](requests[name].input.parse(input), caller))),
);
process.send('ready');
