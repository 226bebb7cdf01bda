declare module 'changedpi' {
  export function changeDpiDataUrl(dataUrl: string, dpi: number): string;
}
