declare module 'virtual:kernels' {
  /** The compiled kernels, in base64, by precision. */
  const kernels: Record<32 | 64, string>;
  export default kernels;
}
