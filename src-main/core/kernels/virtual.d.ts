declare module 'virtual:kernels' {
  /** The compiled kernels, in base64. */
  const kernels: string;
  export default kernels;
}
