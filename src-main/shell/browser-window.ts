import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen, session } from 'electron';

const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
const PREFERRED_SIZE = { width: 1360, height: 860 };
const CLIPBOARD_PERMISSIONS = new Set(['clipboard-read', 'clipboard-sanitized-write']);

export function resourcePath(...parts: string[]): string {
  return join(import.meta.dirname, '..', '..', 'resources', ...parts);
}

/** No request leaves the machine, and the page gets no permission but the clipboard. */
export function sealSession(): void {
  const { defaultSession } = session;
  // A file address with another host is a network share.
  const isLocal = ({ protocol, host }: URL): boolean =>
    ['data:', 'blob:', 'devtools:'].includes(protocol) ||
    (protocol === 'file:' && host === new URL(import.meta.url).host) ||
    (devServer !== undefined && host === new URL(devServer).host);
  defaultSession.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !isLocal(new URL(url)) }));
  defaultSession.setPermissionRequestHandler((_page, permission, respond) =>
    respond(CLIPBOARD_PERMISSIONS.has(permission)),
  );
  defaultSession.setPermissionCheckHandler((_page, permission) => CLIPBOARD_PERMISSIONS.has(permission));
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
}

export function loadPage(window: BrowserWindow, page: string): Promise<void> {
  return devServer
    ? window.loadURL(new URL(page, devServer).href)
    : window.loadFile(join(import.meta.dirname, '..', 'renderer', page));
}

export function createBrowserWindow(): BrowserWindow {
  const available = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(PREFERRED_SIZE.width, available.width),
    height: Math.min(PREFERRED_SIZE.height, available.height),
    minWidth: 900,
    minHeight: 560,
    title: 'Almanac',
    icon: process.platform === 'linux' ? resourcePath('icon.png') : undefined,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#292929' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => {
    if (event.url !== window.webContents.getURL()) event.preventDefault();
  });
  // Everything is in the project, so a page that has died only needs loading again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.reload();
  });
  // Closing the window while it loads rejects this.
  loadPage(window, 'index.html').catch(() => {});
  return window;
}
