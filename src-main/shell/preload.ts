import { CHANNELS, type AppEvent, type Bridge } from '@shared/ipc/bridge';
import { contextBridge, ipcRenderer, webUtils } from 'electron';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke(CHANNELS.request, name, input),
  listen: (listener) => void ipcRenderer.on(CHANNELS.event, (_sender, event: AppEvent) => listener(event)),
  pathOf: (file) => webUtils.getPathForFile(file as File),
};

contextBridge.exposeInMainWorld('almanac', bridge);
