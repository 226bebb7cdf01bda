import { UserError } from '@shared/errors';
import compiled from 'virtual:kernels';

export type Precision = 32 | 64;
export type KernelExports = Record<string, (...values: number[]) => number>;

const PAGE = 65_536;
const MOST_PAGES = 65_535;
/** The first page holds the kernels' own constants and packing buffer. */
const FIRST_FREE = PAGE;
const ALIGNMENT = 64;

const modules: Partial<Record<Precision, WebAssembly.Module>> = {};

interface ArrayType<A> {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): A;
  BYTES_PER_ELEMENT: number;
}

/** The memory that kernels can see, handed out like a stack. */
export class Workspace {
  // Shared memory grows in place, so arrays handed out earlier stay valid.
  private readonly memory = new WebAssembly.Memory({ initial: 16, maximum: MOST_PAGES, shared: true });
  private top = FIRST_FREE;

  instantiate(precision: Precision): KernelExports {
    const module = (modules[precision] ??= new WebAssembly.Module(Buffer.from(compiled[precision], 'base64')));
    return new WebAssembly.Instance(module, { env: { memory: this.memory } }).exports as KernelExports;
  }

  /** Zeros, followed by zeros up to the next 64 bytes, so that a kernel may run to the end of its last vector. */
  allocate<A>(type: ArrayType<A>, length: number): A {
    const start = this.top;
    const end = start + Math.ceil((length * type.BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT;
    if (end > MOST_PAGES * PAGE) throw new UserError('fit.outOfMemory');
    const held = this.memory.buffer.byteLength;
    if (end > held) this.memory.grow(Math.ceil((end - held) / PAGE));
    new Uint8Array(this.memory.buffer, start, Math.min(end, held) - start).fill(0);
    this.top = end;
    return new type(this.memory.buffer, start, length);
  }

  /** Frees whatever `work` allocates, so it must copy out what it returns. */
  scope<T>(work: () => T): T {
    const mark = this.top;
    try {
      return work();
    } finally {
      this.top = mark;
    }
  }
}

// Held weakly: fits in a row reuse the memory, and it goes back to the system once the thread is idle.
let current: WeakRef<Workspace> | undefined;

export function withWorkspace<T>(work: (workspace: Workspace) => T): T {
  const workspace = current?.deref() ?? new Workspace();
  if (current?.deref() !== workspace) current = new WeakRef(workspace);
  return workspace.scope(() => work(workspace));
}
