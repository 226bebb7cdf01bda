import { createRoot } from 'react-dom/client';
import { bridge, request } from './app/api';
import { App } from './app/App';
import { handleShortcut, runCommand } from './app/commands';
import { recordProgress } from './app/jobs';
import { reportError } from './app/notices';
import { receiveState } from './app/store';
import { finishTyping } from './controls/typing';
import './app/base.css';

bridge.listen((event) => {
  if (event.type === 'state') receiveState(event.state);
  else if (event.type === 'progress') recordProgress(event.jobId, event.progress);
  else if (event.type === 'closing') void finishTyping().then((isStored) => request('window.typingDone', isStored));
  else runCommand(event.id);
});
window.addEventListener('keydown', handleShortcut);
// A request that fails with nobody waiting for it is shown as a notice.
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportError(event.reason);
});

receiveState(await request('window.state'));
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
