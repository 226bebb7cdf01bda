import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

type Deferred<Props> = ((props: Props) => ReactNode) & { preload: () => Promise<unknown> };

/** A component whose code loads on first use. React's `lazy` would do, but Suspense holds its content back for 300 ms. */
export function deferred<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): Deferred<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;
  const preload = async (): Promise<typeof loaded> => (loaded ??= await load());
  function WhenLoaded(props: Props): ReactNode {
    const [module, setModule] = useState(loaded);
    useEffect(() => void preload().then(setModule), []);
    return module && <module.default {...props} />;
  }
  return Object.assign(WhenLoaded, { preload });
}
